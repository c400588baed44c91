import { markedEdit } from './marked-edit';

type Clock = (time: Date | string) => string;

const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:[\d.]+Z$/;
/** An edit of a longer text shows only the passages that changed. */
const LONG_TEXT = 80;

/** A line for each value of a log entry that differs. One that had no earlier value is simply given. */
export function changesOf(before: unknown, after: unknown, at: Clock, path: string[] = []): string[] {
  const [was, is] = [partsOf(before), partsOf(after)];
  // A value that is missing afterwards was not part of the change.
  if (was ?? is)
    return Object.keys({ ...(is ?? was) }).flatMap((key) => changesOf(was?.[key], is?.[key], at, [...path, key]));
  const [from, to] = [displayed(before, at), displayed(after, at)];
  if (from === to) return [];
  const change = Math.min(from.length, to.length) > LONG_TEXT ? markedEdit(from, to) : `${from} → ${to}`;
  return [`${path.join(' · ')}: ${before === undefined ? to : change}`];
}

export function valuesOf(values: Record<string, unknown>, at: Clock): string[] {
  return Object.entries(values).map(([label, value]) => `${label}: ${displayed(value, at)}`);
}

function partsOf(value: unknown): Record<string, unknown> | null {
  return typeof value === 'object' && value && !Array.isArray(value) ? (value as Record<string, unknown>) : null;
}

function displayed(value: unknown, at: Clock): string {
  if (value === null || value === undefined || value === '') return '–';
  if (value instanceof Date) return at(value);
  if (typeof value !== 'string') return JSON.stringify(value);
  return ISO_TIME.test(value) && !Number.isNaN(Date.parse(value)) ? at(value) : value;
}
