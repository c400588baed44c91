import type { ReactNode } from 'react';

/** For HTML from `renderMarkdown` only, which has sanitised it. */
export function Markdown({ html }: { html: string }): ReactNode {
  return <div className="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}
