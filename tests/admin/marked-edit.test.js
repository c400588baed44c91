import { expect, test } from 'vitest';
import { markedEdit } from '~/admin/marked-edit';

const LONG = 'one two three four five six seven eight nine ten eleven twelve thirteen';

test.each([
  ['We pay in a day or two', 'We pay in a year or two', 'We pay in a [day → year] or two'],
  ['We pay', 'We never pay', 'We [– → never] pay'],
  ['Sorry. We pay', 'We pay', '[Sorry. → –] We pay'],
  ['pay pay', 'pay pay pay', 'pay pay [– → pay]'],
  [`A ${LONG} B`, `C ${LONG} D`, '[A → C] one two three four five six s…ine ten eleven twelve thirteen [B → D]'],
  [`${LONG} B ${LONG}`, `${LONG} ${LONG}`, '…ine ten eleven twelve thirteen [B → –] one two three four five six s…'],
])('%j into %j', (before, after, marked) => expect(markedEdit(before, after)).toBe(marked));

test.each([60, 200])('none of %i changes is left out', (changes) => {
  const textWith = (mark) => Array.from({ length: changes }, (_, place) => `${mark}${place} ${LONG}`).join(' ');
  expect(markedEdit(textWith('was'), textWith('now')).match(/(was|now)\d+/g)).toHaveLength(2 * changes);
});
