import { SCREENS } from './paths';
import type { ScreenName } from './screens';

// Remix looks for its routes here.
export { ROUTE_TREE as default } from './route-tree';
export * from './paths';
export type { ScreenName };

export type Tree = 'mobile' | 'pc';

/** Addresses that only lead to a screen. */
const ENTRANCES: Record<string, ScreenName> = {
  '': 'home',
  '/pc': 'home',
  '/pc/sports': 'sports',
  '/pc/account': 'profile',
};

export type Query = Record<string, string | number | null | undefined>;

/** A screen's address. Values fill the path's own parameters first, and the query string after. */
export function pathTo(name: ScreenName, tree: Tree, values: Query = {}): string {
  let path = SCREENS[name][tree];
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(values)) {
    if (value === undefined || value === null || value === '') continue;
    if (path.includes(`:${key}`)) path = path.replace(`:${key}`, encodeURIComponent(value));
    else query.set(key, String(value));
  }
  return [path, query.toString()].filter(Boolean).join('?');
}

export function treeOf(path: string): Tree {
  return /^\/pc($|[/.])/i.test(path) ? 'pc' : 'mobile';
}

let patterns: Record<Tree, [ScreenName, RegExp][]> | undefined;

function patternsOf(tree: Tree): [ScreenName, RegExp][] {
  return (Object.keys(SCREENS) as ScreenName[]).map((name) => [
    name,
    new RegExp(`^${SCREENS[name][tree].replace('*', '([^.]+?)').replace(/:\w+/, '([^/.]+)')}/?$`, 'i'),
  ]);
}

/** The screen at a path, and the part of the path that its parameter stands for. */
export function screenAt(path: string): { name: ScreenName; rest: string } | null {
  patterns ??= { mobile: patternsOf('mobile'), pc: patternsOf('pc') };
  for (const [name, pattern] of patterns[treeOf(path)]) {
    const found = pattern.exec(path);
    if (found) return { name, rest: found[1] ?? '' };
  }
  return null;
}

/** Where a device should be sent from this path, or null to stay. An unknown device stays in the tree that it asked for. */
export function pathInTree(path: string, device: Tree | null): string | null {
  const tree = device ?? treeOf(path);
  const entrance = ENTRANCES[path.replace(/\/$/, '')];
  if (entrance) return pathTo(entrance, tree);

  const at = tree === treeOf(path) ? null : screenAt(path);
  return at && !SCREENS[at.name].anyDevice ? SCREENS[at.name][tree].replace(/\*|:\w+/, () => at.rest) : null;
}
