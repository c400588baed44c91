import { addUp } from '~/lib/lists';

export function maskNumber(number: string): string {
  return `••••${number.slice(-4)}`;
}

/** The NUBAN check digit. Wallets that use phone numbers fail it, so it can explain a failed look-up but never decide. */
export function passesNubanCheck(bankCode: string, number: string): boolean {
  const digits = `${bankCode.length === 5 ? '9' : ''}${bankCode}`.padStart(6, '0') + number.slice(0, 9);
  const total = addUp([...digits].map((digit, place) => Number(digit) * (place % 3 === 1 ? 7 : 3)));
  return (10 - (total % 10)) % 10 === Number(number[9]);
}
