import { staffRefusals } from '~/locales/en/staff/refusals';

import { expect, test } from 'vitest';
import { en } from '~/locales/en';
import * as staff from '~/locales/en/staff';
import { sw } from '~/locales/sw';
import { translatorFor } from '~/locales/translator';
import { scrubber } from '~/platform/scrub';
import { renderMarkdown } from '~/views/markdown';

const outline = (texts) =>
  Object.fromEntries(
    Object.entries(texts)
      .filter(([key]) => !(key in staffRefusals))
      .map(([key, text]) => [key, [...new Set(text.match(/\{\{.*?\}\}|\]\(.*?\)/g))].sort()]),
  );

test.each(Object.keys(en).filter((name) => !(name in staff)))(
  'Kiswahili has every key, slot and link of %s',
  (name) => {
    expect(outline(sw[name])).toEqual(outline(en[name]));
  },
);

test('a singular has its plural, and no text hedges with "(s)"', () => {
  for (const [name, texts] of Object.entries(en))
    for (const [key, text] of Object.entries(texts)) {
      expect(text, `${name}.${key}`).not.toMatch(/\w\(e?s\)/);
      const [, base, form] = /(.*)_(one|other)$/.exec(key) ?? [];
      if (form === 'other') expect(texts, name).toHaveProperty([`${base}_one`]);
      if (form === 'one') expect(texts[`${base}_other`] ?? texts[base], `${name}.${key}`).toBeDefined();
    }
});

test.each([
  ['en', 'lists', 'nextHours', 'Next hour', 'Next 3 hours'],
  ['sw', 'lists', 'nextHours', 'Saa 1 ijayo', 'Saa 3 zijazo'],
  ['en', 'promotionTerms', 'tasks', 'at least 1 selection and', 'at least 3 selections and'],
  ['sw', 'promotionTerms', 'tasks', 'chaguo angalau 1 ', 'machaguo angalau 3 '],
  ['en', 'refusals', 'too-many-picks', 'at most 1 selection.', 'at most 3 selections.'],
  ['sw', 'refusals', 'shares-left', 'Imebaki hisa 1 tu.', 'Chagua hisa 1 hadi 3.'],
  ['sw', 'staffErrors', 'tried', 'after one try', 'after 3 tries'],
])('in %s, %s.%s agrees with its count', async (language, namespace, key, one, three) => {
  const { t } = await translatorFor(language);
  expect(t(namespace, key, { count: 1 })).toContain(one);
  expect(t(namespace, key, { count: 3 })).toContain(three);
});

test.each(['{{away}}', '{{- away}}', '$t(moreMarkets)', '$& $1 $$', '<b>&', '{{away, money}}'])(
  'the value %s stays text',
  async (home) => {
    const { t } = await translatorFor('en');
    expect(t('sports', 'versus', { home, away: 'Birch' })).toBe(`${home} v Birch`);
  },
);

test('a value is not taken for an option, and one that is undefined leaves its slot empty', async () => {
  const { t } = await translatorFor('en');
  expect(t('promotion', 'cash', { amount: 5000_00, country: 'ke', lng: 'sw' })).toMatch(/^Ksh\s5,000 cash$/);
  expect(t('sports', 'versus', { home: 'Alder', away: undefined })).toBe('Alder v ');
});

test.each([
  ['<script>alert(1)</script>', '&lt;script&gt;alert(1)&lt;/script&gt;'],
  ['[a](javascript:alert(1))', '<p><a>a</a></p>\n'],
  ['<a href="/x" onclick="alert(1)">a</a>', '<p><a href="/x">a</a></p>\n'],
  ['![](https://other.example/pixel.png)', '<p></p>\n'],
  ['[a](/withdraw?x=1)', '<p><a href="/pc/account/withdraw?x=1">a</a></p>\n'],
  ['[a](/shop?outer=1)', '<p><a href="/shop?outer=1" target="_blank" rel="noreferrer">a</a></p>\n'],
])('the Markdown %s is made safe', (markdown, html) => {
  expect(renderMarkdown(markdown, 'pc')).toBe(html);
});

test.each([
  ['call +234 803 123 4567 or 0712-345-678', 'call [number] or [number]'],
  ['code 123456 for someone@example.com', 'code [number] for [e-mail]'],
  ['postgres://user:pass@db/uwanja with hunter2-key', 'postgres://[login]@db/uwanja with [secret]'],
  ['GET /pb?click_id=1&x=2 Qm9va3MgYXJlIGluIG9yZGVyIHRvZGF5MTIz', 'GET /pb?[query] [token]'],
  ['at place (index.js:12345:67890)', 'at place (index.js:12345:67890)'],
])('%s is scrubbed for a report', (given, scrubbed) => {
  expect(scrubber(['hunter2-key'])(given)).toBe(scrubbed);
});
