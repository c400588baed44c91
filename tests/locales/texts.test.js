import { staffRefusals } from '~/locales/en/staff/refusals';

import { expect, test } from 'vitest';
import { en } from '~/locales/en';
import * as staff from '~/locales/en/staff';
import { sw } from '~/locales/sw';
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
