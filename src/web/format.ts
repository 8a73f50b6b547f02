import type { Schemas } from './api/api.js';

/** `FLAG_CAPTURED` and `flagCaptured` both give "Flag captured". */
export function words(name: string): string {
  const spaced = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase()
    .replace(/\bcolor\b/, 'colour');
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

/** A description speaks of a request's fields and values, and a hint of labels and boxes. */
export function hintOf(description: string): string {
  return description
    .replace(/`(\w+)`/g, (_code, name: string) => words(name))
    .replace(/\b([Ll]eft) out\b/g, '$1 empty')
    .replace(/^False /, 'Unticked, it ');
}

export function count(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: 1 });
}

/** Such as "1 match" and "1,000 matches". */
export function counted(value: number, noun: string, plural = `${noun}s`): string {
  return `${count(value)} ${value === 1 ? noun : plural}`;
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function dateAndTime(isoDate: string): string {
  return new Date(isoDate).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** Won, lost and drawn. */
export function record({ won, lost, drawn }: Schemas['EntrantRecord']): string {
  return [won, lost, drawn].map(count).join('–');
}

/** The 95% interval of a share. */
export function interval({ low, high }: Schemas['Estimate']): string {
  return `${percent(low)} to ${percent(high)}`;
}

export function percentWithInterval(share: Schemas['Estimate']): string {
  return `${percent(share.estimate)} (${interval(share)})`;
}

const FAILURES: Partial<Record<string, string>> = {
  ERROR: 'stopped with an error',
  MALFORMED_ORDER: 'gave an order that makes no sense',
  OUT_OF_FUEL: 'ran out of fuel',
  OUT_OF_MEMORY: 'ran out of memory',
  OUT_OF_STACK: 'called functions too deeply',
};

/** What a program did to forfeit. */
export function failureText(cause: string): string {
  return FAILURES[cause] ?? 'failed';
}

/** The value of a rule, or of any other single field. */
export type Setting = number | string | boolean;

export function setting(value: Setting): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  return value.toLocaleString('en', { maximumFractionDigits: 6 });
}
