// What fields ask of their values, in the words of both the server and `scrimmage/engine`.
import cssColors from 'color-name';
import { fitsDepth, isRecord } from '../../engine/input/json.js';
import type { FieldInfo } from './field.js';

const MAX_JSON_DEPTH = 8;

export interface ValueRule {
  allows: (value: unknown) => boolean;
  message: string;
}

type Limits = Pick<FieldInfo, 'min' | 'max' | 'list'>;

/** PostgreSQL refuses a NUL, and both databases would alter half a surrogate pair. */
export const PLAIN_TEXT: ValueRule = {
  allows: (value) => typeof value === 'string' && value.isWellFormed() && !/\p{Cc}/u.test(value),
  message: 'Must not contain control characters (such as NUL or a line break) or broken Unicode.',
};

export const COLOR: ValueRule = {
  allows: (value) =>
    typeof value === 'string' &&
    (/^#([\da-f]{3}){1,2}$/i.test(value) || Object.hasOwn(cssColors, value.toLowerCase())),
  message: 'Must be a CSS colour name, such as "teal", or a hex colour, such as "#1e90ff".',
};

export function smallJsonObject(maxBytes: number): ValueRule {
  return {
    allows: (value) =>
      isRecord(value) &&
      fitsDepth(value, MAX_JSON_DEPTH) &&
      new TextEncoder().encode(JSON.stringify(value)).length <= maxBytes,
    message: `Must be a JSON object of at most ${maxBytes} bytes, nested at most ${MAX_JSON_DEPTH} deep.`,
  };
}

/** The messages of the checks that the server leaves to class-validator. */
export const MUST_BE = {
  boolean: 'Must be true or false.',
  text: ({ min = 0, max, list }: Limits): string =>
    `${subject(list)} be text of ${min} to ${String(max)} characters.`,
  number: (type: 'integer' | 'number', { min = -Infinity, max = Infinity, list }: Limits): string =>
    `${subject(list)} be a ${type === 'integer' ? 'whole ' : ''}number from ${min} to ${max}.`,
  multiple: (step: number, { min = -Infinity, max = Infinity, list }: Limits): string =>
    `${subject(list)} be a multiple of ${step}, from ${min} to ${max}.`,
  choice: (choices: readonly string[], { list }: Limits): string =>
    `${subject(list)} be one of ${choices.join(', ')}.`,
  list: ({ min, max }: { min: number; max: number }): string =>
    `Must be a list of ${min} to ${max} items.`,
};

function subject(list: Limits['list']): string {
  return list === undefined ? 'Must' : 'Each item must';
}
