/** Made by scripts/lite-sheets.ts when the site is built. */
declare module 'virtual:lite-sheets' {
  /** Its text, with a slot wherever it reads a variable. */
  export type Rule = (string | { variable: string })[];

  export interface LiteSheet {
    rules: Rule[];
    /** By a route's id, the places of the rules that it and its layouts can use. */
    byRoute: Record<string, number[]>;
  }

  const sheets: Record<import('~/routes').Tree, LiteSheet>;
  export default sheets;
}
