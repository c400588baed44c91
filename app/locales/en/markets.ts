import { MARKETS } from '~/rules/markets/catalogue';

/** English comes from the market definitions. Keys are `type`, `type/outcome` and `type/outcome/head`. */
export const markets: Record<string, string> = {
  outright: 'Winner',
  ...Object.fromEntries(
    Object.entries(MARKETS).flatMap(([type, { name, outcomes, heads = {} }]): [string, string][] => [
      [type, name],
      ...Object.entries(outcomes).map(([key, label]): [string, string] => [`${type}/${key}`, label]),
      ...Object.entries(heads).map(([key, head]): [string, string] => [`${type}/${key}/head`, head]),
    ]),
  ),
};
