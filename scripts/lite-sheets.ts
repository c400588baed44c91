// Cuts each tree's style sheet down to what each route can use, for lite pages.
//
// A selector belongs to the first class that it names: `.tag.won` and `.legs .lost svg` to `tag` and `legs`. A route
// keeps it if that class is spelt out in a string of any component that the route or its layouts import, lazily or not.
// So a later class may be built from pieces or come from data. A first class that no component spells out is kept for
// every route. e2e/screens.spec.js fails if a page has a class whose rule was cut.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import postcss, { type Container } from 'postcss';
import selectorParser from 'postcss-selector-parser';
import ts from 'typescript';
import type { LiteSheet, Rule } from 'virtual:lite-sheets';
import type { Plugin } from 'vite';

const ID = 'virtual:lite-sheets';

interface Route {
  id: string;
  file: string;
  children?: Route[];
}

interface Site {
  /** The folder of root.tsx, from which the other files are named. */
  folder: string;
  trees: { layout: Route; sheet: string }[];
  /** Put on elements by code that is not ours, and so kept for every route. */
  libraryClasses: string[];
  /** Components that only a script brings in, which a lite page never shows. */
  browserOnly: string[];
}

export function liteSheets(site: Site): Plugin {
  return {
    name: 'lite-sheets',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      const { sheets, sources } = await cutSheets(site, this.environment.config.build.cssTarget || undefined);
      for (const file of sources) this.addWatchFile(resolve(site.folder, file));
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(sheets))});`;
    },
  };
}

export async function cutSheets(
  { folder, trees, libraryClasses, browserOnly }: Site,
  browsers?: string | string[],
): Promise<{ sheets: Record<string, LiteSheet>; sources: string[] }> {
  const options = { absWorkingDir: folder, bundle: true, write: false, metafile: true, outdir: 'unwritten' } as const;
  const sheets: Record<string, LiteSheet> = {};
  const routesOf = (layout: Route): ReturnType<typeof withLayouts> => withLayouts(layout, ['root.tsx']);
  const { metafile } = await build({
    ...options,
    entryPoints: [...new Set(trees.flatMap(({ layout }) => routesOf(layout)).flatMap(({ files }) => files))],
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    loader: { '.css': 'empty' },
  });
  const components = Object.keys(metafile.inputs).filter((file) => file.endsWith('.tsx'));
  const words = new Map(components.map((file) => [file, wordsInStrings(resolve(folder, file))]));
  const sources = [...components];

  function wordsReachedFrom(files: string[]): Set<string> {
    const reached = new Set(files);
    for (const file of reached)
      for (const { path } of metafile.inputs[file]?.imports ?? []) if (!browserOnly.includes(path)) reached.add(path);
    return new Set([...libraryClasses, ...[...reached].flatMap((file) => words.get(file) ?? [])]);
  }

  const speltOut = wordsReachedFrom(components);
  for (const { layout, sheet } of trees) {
    const css = await build({ ...options, entryPoints: [sheet], minify: true, target: browsers });
    sources.push(...Object.keys(css.metafile.inputs));
    const rules = rulesIn(postcss.parse(css.outputFiles.map(({ text }) => text).join('')));
    const usedBy = (files: string[]): number[] => {
      const own = wordsReachedFrom(files);
      const isKept = (owner: string | undefined): boolean => !owner || own.has(owner) || !speltOut.has(owner);
      return rules.flatMap(({ owners }, index) => (owners.some(isKept) ? [index] : []));
    };
    sheets[layout.id] = {
      rules: rules.map(({ text }) => withSlots(text)),
      byRoute: Object.fromEntries(routesOf(layout).map(({ id, files }) => [id, usedBy(files)])),
    };
  }
  return { sheets, sources };
}

function withLayouts({ id, file, children = [] }: Route, layouts: string[]): { id: string; files: string[] }[] {
  const files = [...layouts, file];
  return [{ id, files }, ...children.flatMap((child) => withLayouts(child, files))];
}

function wordsInStrings(file: string): string[] {
  const words = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))
      for (const word of node.text.split(/\s+/)) words.add(word);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  return [...words];
}

/** Each rule by itself, inside its own copy of any condition, with the first class of each of its selectors. */
function rulesIn({ nodes = [] }: Container): { text: string; owners: (string | undefined)[] }[] {
  return nodes.flatMap((node) => {
    if (node.type === 'atrule' && ['media', 'supports'].includes(node.name))
      return rulesIn(node).map(({ text, owners }) => ({ text: `@${node.name} ${node.params}{${text}}`, owners }));
    const selectors = node.type === 'rule' ? selectorParser().astSync(node).nodes : null;
    const owners = selectors?.map(({ nodes: parts }) => parts.find(selectorParser.isClassName)?.value);
    return [{ text: node.toString(), owners: owners ?? [undefined] }];
  });
}

/** The operator's colour is known only when a page is served. */
function withSlots(text: string): Rule {
  return text.split(/var\(--([\w-]+)\)/).map((part, place) => (place % 2 ? { variable: part } : part));
}
