import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import * as paths from '../app/paths';

/** Gives the browser the values of app/paths.ts ready made, and no route tree, so that it never loads the route tables. */
export function browserPaths(folder: string): Plugin {
  const modules = new Map(
    Object.entries({ 'paths.ts': paths, 'route-tree.ts': { ROUTE_TREE: [] } }).map(([file, values]) => [
      normalizePath(resolve(folder, file)),
      Object.entries(values)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n'),
    ]),
  );
  return { name: 'browser-paths', enforce: 'pre', load: (id, options) => (options?.ssr ? null : modules.get(id)) };
}
