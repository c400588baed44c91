// The content security policy names each inline script by its hash, so the renderer must know the code of every one.
// Remix offers only a nonce, which is worthless on a page that is kept for many visitors.
import type { EntryContext } from '@remix-run/node';
import { Children, isValidElement, type DOMAttributes, type ReactNode } from 'react';

/** The code of the inline scripts among some elements. It does not look inside components. */
export function codeOfScripts(elements: ReactNode): string[] {
  return Children.toArray(elements).flatMap((element) => {
    if (!isValidElement<DOMAttributes<HTMLElement>>(element)) return [];
    const { children, dangerouslySetInnerHTML: code } = element.props;
    return element.type === 'script' && code ? [code.__html as string] : codeOfScripts(children);
  });
}

/**
 * Hands the loaders' data to the browser, as `RemixServer` would from a component that is out of our reach. No page
 * hydrates if Remix renames what this calls.
 */
export async function loaderDataScript({ serverHandoffStream }: EntryContext): Promise<string> {
  // Without a "<", no text in the data can end the script.
  const data = JSON.stringify(await new Response(serverHandoffStream).text()).replaceAll('<', '\\u003c');
  return `__remixContext.streamController.enqueue(${data});__remixContext.streamController.close()`;
}
