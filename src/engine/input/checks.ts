import {
  arrayMaxSize,
  arrayMinSize,
  isBoolean,
  isDate,
  isDivisibleBy,
  isIn,
  isInt,
  isNumber,
  isRFC3339,
  isString,
  length,
  max as isAtMost,
  min as isAtLeast,
} from 'class-validator';
import cssColors from 'color-name';
import type { Field } from './fields.js';
import { fitsDepth, isRecord } from './json.js';

const MAX_JSON_DEPTH = 8;

type Check = [allows: (value: unknown) => boolean, message: string];

/** PostgreSQL refuses a NUL, and both databases would alter half a surrogate pair. */
const PLAIN_TEXT: Check = [
  (value) => isString(value) && value.isWellFormed() && !/\p{Cc}/u.test(value),
  'Must not contain control characters (such as NUL or a line break) or broken Unicode.',
];

const COLOR: Check = [
  (value) =>
    isString(value) &&
    (/^#([\da-f]{3}){1,2}$/i.test(value) || Object.hasOwn(cssColors, value.toLowerCase())),
  'Must be a CSS colour name, such as "teal", or a hex colour, such as "#1e90ff".',
];

const TIME: Check = [isDate, 'Must be a time, such as "2026-03-01T12:00:00.000Z".'];

const SCALAR: Check = [
  (value) => ['string', 'number', 'boolean'].includes(typeof value),
  'Only a number, a text, true or false can stand here.',
];

const checksByField = new WeakMap<Field, Check[]>();

export function spellsTime(value: unknown): value is string {
  return isRFC3339(value);
}

/** The message of the first check that a value fails. */
export function faultOf(field: Field, value: unknown): string | undefined {
  if (!checksByField.has(field)) checksByField.set(field, checksOf(field));
  return checksByField.get(field)!.find(([allows]) => !allows(value))?.[1];
}

function checksOf(field: Field): Check[] {
  const { list } = field;
  if (typeof list !== 'object') return itemChecks(field, 'Must');
  return [
    [
      (value) => arrayMinSize(value, list.min) && arrayMaxSize(value, list.max),
      `Must be a list of ${list.min} to ${list.max} items.`,
    ],
    ...itemChecks(field, 'Each item must').map(([allows, message]): Check => [
      (items) => (items as unknown[]).every(allows),
      message,
    ]),
  ];
}

function itemChecks(field: Field, must: string): Check[] {
  switch (field.type) {
    case 'text':
      return textChecks(field, must);
    case 'integer':
    case 'number':
      return numberChecks(field, must);
    case 'boolean':
      return [[isBoolean, 'Must be true or false.']];
    case 'json':
      return [field.format === 'scalar' ? SCALAR : smallJsonObject(field)];
    case 'object':
      return [];
  }
}

function textChecks({ format, choices, min = 0, max = Infinity }: Field, must: string): Check[] {
  if (choices)
    return [[(value) => isIn(value, choices), `${must} be one of ${choices.join(', ')}.`]];
  if (format === 'color') return [COLOR];
  if (format === 'time') return [TIME];
  const fits = (value: unknown): boolean => length(value, min, max);
  if (format === 'document') return [[fits, `Must be text of at most ${max} characters.`]];
  return [[fits, `${must} be text of ${min} to ${max} characters.`], PLAIN_TEXT];
}

function numberChecks(
  { type, step, min = -Infinity, max = Infinity }: Field,
  must: string,
): Check[] {
  const isWhole = type === 'integer';
  const inRange: Check = [
    (value) =>
      (isWhole ? isInt(value) : isNumber(value)) && isAtLeast(value, min) && isAtMost(value, max),
    `${must} be a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}.`,
  ];
  if (step === undefined) return [inRange];
  const message = `${must} be a multiple of ${step}, from ${min} to ${max}.`;
  return [inRange, [(value) => isDivisibleBy(value, step), message]];
}

function smallJsonObject({ max = Infinity }: Field): Check {
  return [
    (value) =>
      isRecord(value) &&
      fitsDepth(value, MAX_JSON_DEPTH) &&
      new TextEncoder().encode(JSON.stringify(value)).length <= max,
    `Must be a JSON object of at most ${max} bytes, nested at most ${MAX_JSON_DEPTH} deep.`,
  ];
}
