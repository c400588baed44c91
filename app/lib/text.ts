/** Lower case, without accents or punctuation, so that "Atlético" is found by "atletico" and "Nott'm" by "nottm". */
export function searchable(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’.]/gu, '')
    .replace(/[øłđıæß]/g, (letter) => ({ ø: 'o', ł: 'l', đ: 'd', ı: 'i', æ: 'ae', ß: 'ss' })[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Fills the {{slots}} of an already translated text. */
export function fill(text: string, values: Record<string, string | number>): string {
  return text.replace(/\{\{(\w+)(?:, \w+)?\}\}/g, (slot, name: string) => String(values[name] ?? slot));
}
