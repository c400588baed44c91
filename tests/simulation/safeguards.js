// Faults that the simulation must catch, as edits that put each back into the source as it is loaded.
export const RULE_SAFEGUARDS = {
  'capped-returns': [[/if \(grossReturn\(wager, legs\.map\(factorOf\)\)\.lessThan\(terms\.maxPayout\)\)/, 'if (true)']],
  'shared-cap': [
    [/cap: toMinor\(shareOf\(whole\.cap\)\.ceil\(\)\)/, 'cap: toMinor(shareOf(whole.gross).floor())'],
    [/, minus\(whole\.net, left\.net\)\)/, ')'],
  ],
};

/** A Vite plugin. */
export function withoutSafeguard(name) {
  return {
    name: 'without-safeguard',
    enforce: 'pre',
    transform(source, file) {
      if (!file.endsWith('app/rules/tickets/cashout.ts')) return null;
      return RULE_SAFEGUARDS[name].reduce((edited, [pattern, replacement]) => {
        if (!pattern.test(edited)) throw new Error(`The source no longer has ${pattern}`);
        return edited.replace(pattern, replacement);
      }, source);
    },
  };
}
