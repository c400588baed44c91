import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cutSheets } from '../../scripts/lite-sheets';

const FILES = {
  'root.tsx': 'export default () => <body className="page" />;',
  'layout.tsx': `export default () => <nav className="bar wide" onClick={() => import('./toast')} />;`,
  'toast.tsx': 'export default () => <p className="toast" />;',
  'list.tsx': `export { Tag } from './parts'; export const load = () => import('./dialog');`,
  'parts.ts': `export { Tag } from './tag';`,
  'tag.tsx': 'export const Tag = ({ status }) => <b className={`tag ${status}`} />;',
  'dialog.tsx': 'export default () => <dialog className="entry icon" />;',
  'form.tsx': 'export default ({ tag, size }) => <form className={`form size-${size}`}>entry {tag}</form>;',
  'sheet.css': `
    .page { color: var(--ink) }
    .bar { top: 1px }
    .icon { left: 1px }
    .toast { left: 2px }
    .tag.won { top: 2px }
    .entry { top: 3px }
    .form, .tag .lost { top: 4px }
    .size-2 { top: 5px }
    h1:not(.tag) { top: 6px }
    @media print { .tag { top: 7px } .form { top: 8px } }`,
};

const folder = await mkdtemp(join(tmpdir(), 'uwanja-sheets-'));
afterAll(() => rm(folder, { recursive: true }));
for (const [name, text] of Object.entries(FILES)) await writeFile(join(folder, name), text);
const children = ['list', 'form'].map((id) => ({ id, file: `${id}.tsx` }));
const { sheets } = await cutSheets({
  folder,
  trees: [{ layout: { id: 'mobile', file: 'layout.tsx', children }, sheet: 'sheet.css' }],
  libraryClasses: ['icon'],
  browserOnly: ['toast.tsx'],
});
const rulesOf = (id) => sheets.mobile.byRoute[id].map((place) => sheets.mobile.rules[place]);
const PAGE = ['.page{color:', { variable: 'ink' }, '}'];

test('a route keeps, in order, the rules of its layouts, its lazy parts and classes that are built from pieces', () => {
  expect(rulesOf('list')).toEqual([
    PAGE,
    ['.bar{top:1px}'],
    ['.icon{left:1px}'],
    ['.tag.won{top:2px}'],
    ['.entry{top:3px}'],
    ['.form,.tag .lost{top:4px}'],
    ['.size-2{top:5px}'],
    ['h1:not(.tag){top:6px}'],
    ['@media print{.tag{top:7px}}'],
  ]);
});

test('a route goes without the rules of components that it does not import, but keeps a library’s', () => {
  expect(rulesOf('form')).toEqual([
    PAGE,
    ['.bar{top:1px}'],
    ['.icon{left:1px}'],
    ['.form,.tag .lost{top:4px}'],
    ['.size-2{top:5px}'],
    ['h1:not(.tag){top:6px}'],
    ['@media print{.form{top:8px}}'],
  ]);
});
