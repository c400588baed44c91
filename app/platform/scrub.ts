const PRIVATE: [RegExp, string][] = [
  [/\/\/[^\s/@]+@/g, '//[login]@'],
  [/\?[\w%.-]+=[^\s)"']*/g, '?[query]'],
  [/(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(\.[\w-]+)+/g, '[e-mail]'],
  [/(?<![\w-])(?=[\w-]*\d)[\w-]{28,}/g, '[token]'],
  // Five digits or more, however they are spaced, but not the line and column of a stack frame.
  [/(?<!\.[cm]?[jt]sx?:(\d+:)?\d*)\+?\d(?:[ -]?\d){4,}/g, '[number]'],
];

/** Gives the function that takes the installation's secrets, and anything like a code or a contact, out of a text. */
export function scrubber(secrets: readonly string[]): (text: string) => string {
  return (given) => {
    let text = given.slice(0, 10_000).toWellFormed().replaceAll('\0', '');
    for (const secret of secrets) if (secret.length >= 6) text = text.replaceAll(secret, '[secret]');
    for (const [pattern, mask] of PRIVATE) text = text.replace(pattern, mask);
    return text;
  };
}
