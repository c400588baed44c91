import { accept, refuse, type Result } from './refusal';
import { readDate } from './time';

const ADULT_AGE = 18;
const OLDEST_AGE = 120;

/** Reads a date picker's value, or a day-first date from a browser that has no picker. */
export function parseBirthDate(typed: string): Result<string> {
  const text = typed.trim().replace(/[-./ ]+/g, '/');
  const date = readDate(text, ['YYYY/MM/DD', 'DD/MM/YYYY', 'D/M/YYYY', 'D/MM/YYYY', 'DD/M/YYYY']);
  return date ? accept(date) : refuse('birth-date-invalid');
}

/** Both dates are `YYYY-MM-DD`. Someone born on 29 February comes of age on 1 March. */
export function checkAge(birthDate: string, today: string): Result<string> {
  const hadBirthday = today.slice(5) >= birthDate.slice(5);
  const age = Number(today.slice(0, 4)) - Number(birthDate.slice(0, 4)) - (hadBirthday ? 0 : 1);
  if (age < 0 || age > OLDEST_AGE) return refuse('birth-date-invalid');
  return age < ADULT_AGE ? refuse('under-age') : accept(birthDate);
}
