import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readTable } from '~/platform/csv/table';

const STATEMENT = {
  Receipt: { aliases: ['Receipt No.'], required: true },
  Payer: {},
  'Paid In': { aliases: ['Credit'], required: (has) => !has('Withdrawn') },
  Withdrawn: { aliases: ['Debit'] },
};
const REGISTER = { mobile: { aliases: ['phone'] }, email: {}, until: {} };

const read = (file, columns = STATEMENT) => readTable(Buffer.from(file), columns);
const statementOf = (...payers) => `Receipt,Paid In,Payer\r\n${payers.map((name) => `R1,50,${name}`).join('\r\n')}`;
/** Each row's payer, or why it has none. */
const payersIn = (...parts) =>
  read(Buffer.concat(parts.map((part) => Buffer.from(part)))).rows.map((row) => row.problem?.code ?? row.values.Payer);

test('reads a statement’s columns by name or alias, below its title and between its page headers', () => {
  const header = 'RECEIPT NO.;Branch;credit;payer';
  const file = ['Payer;All', 'Period;May', '', header, 'R1;Kisumu;50,00;"Otieno; A"', ';;;', header, 'R2;Meru;70,00'];
  const { headings, rows } = read(file.join('\n'));
  expect(headings).toEqual(['receiptno.', 'branch', 'credit', 'payer']);
  expect(rows.map(({ line, values }) => [line, values])).toEqual([
    [5, { Receipt: 'R1', Payer: 'Otieno; A', 'Paid In': '50,00', Withdrawn: '' }],
    [8, { Receipt: 'R2', Payer: '', 'Paid In': '70,00', Withdrawn: '' }],
  ]);
});

test('reads a register that has one of its columns', () => {
  const { rows } = read('Excluded in May\nPhone\n0712 345678\n\n0798 765432\n', REGISTER);
  expect(rows.map(({ values }) => values.mobile)).toEqual(['0712 345678', '0798 765432']);
});

test.each([
  ['Payer,Branch\nA,B', { code: 'missingColumn', params: { column: 'Receipt, Paid In' } }],
  ['Receipt,Debit,Payer,Payer', { code: 'repeatedColumn', params: { column: 'Payer' } }],
  ['Receipt,Paid In,Credit', { code: 'repeatedColumn', params: { column: 'Paid In' } }],
  ['Dear all,\nplease see the attachment.', { code: 'noHeader' }],
  ['\x01\x02\0\0\0\x07', { code: 'noHeader' }],
])('%j is refused with its cause', (file, problem) => expect(read(file)).toEqual({ problem }));

describe('a small file with one accented name', () => {
  const NAMES = [
    'Atlético',
    'Preußen',
    'Brøndby',
    'Þór',
    'N’Golo',
    'Šibenik',
    'SÃO JOÃO',
    'CAFÉ’S Ltée',
    'Tomáš',
    'Avaí',
  ];

  test.each([
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16be', true],
    ['utf-16le', false],
    ['utf-16be', false],
    ['windows-1252', false],
  ])('is read in %s (with a byte-order mark: %s)', (encoding, addBOM) => {
    const files = NAMES.map((name) => iconv.encode(`${statementOf(name)}\r\n`, encoding, { addBOM }));
    expect(files.flatMap((file) => payersIn(file))).toEqual(NAMES);
  });

  test('is read though the name comes late in a long file', () => {
    const file = statementOf(...Array(400).fill('x'.repeat(600)), 'Alavés', 'Getafe');
    expect(payersIn(Buffer.from(file, 'latin1')).at(-2)).toBe('Alavés');
  });

  test('is read though the accent is its last byte', () => {
    expect(payersIn(Buffer.from(statementOf('Avaí'), 'latin1'))).toEqual(['Avaí']);
  });
});

describe('a stray byte in UTF-8', () => {
  test.each(['Atlético', 'Almería', 'Città', 'N’Golo', 'Ọláyínká', 'Mũrĩithi', 'Beşiktaş', 'Ολυμπιακός'])(
    'never turns %s, or the name that it is in, into another',
    (name) => {
      const before = statementOf(name, 'Plain', 'Get');
      expect(payersIn(before, [0xe9], 'afe')).toEqual(['garbled', 'Plain', 'garbled']);
      expect(payersIn(`\ufeff${before}`, [0xe9], 'afe')).toEqual([name, 'Plain', 'garbled']);
    },
  );

  test('is named by line, column and value', () => {
    const [row] = read(statementOf('AtlÃ©tico')).rows;
    expect(row).toMatchObject({
      line: 2,
      problem: { code: 'garbled', params: { column: 'Payer', value: 'AtlÃ©tico' } },
    });
  });

  test.each([0x00, 0x1a, 0x81])('is not taken for a space when it is %i', (byte) => {
    expect(payersIn(statementOf('Get'), [byte], 'afe\r\nR2,50,Alder and Birch Sporting Club Limited\r\n')[0]).toBe(
      'garbled',
    );
  });

  test('does no harm in a column that is not read', () => {
    expect(payersIn('\ufeffReceipt,Paid In,Payer,Note\nR1,50,Atlético,', [0xff], '\n')).toEqual(['Atlético']);
  });
});

test('a name that was garbled before the file was saved spoils only its own row', () => {
  expect(payersIn(statementOf('AtlÃ©tico', 'Alavés'))).toEqual(['garbled', 'Alavés']);
});
