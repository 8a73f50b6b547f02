import { InputReader, type Shapes } from '../platform/shapes/input-reader.js';
import type { FieldOutline, Outline } from '../platform/shapes/outline.js';
import {
  COLOR,
  MUST_BE,
  PLAIN_TEXT,
  smallJsonObject,
  type ValueRule,
} from '../platform/shapes/value-rules.js';

const OUTLINES: Shapes<Outline> = {
  fieldsOf: ({ fields }) => new Map(Object.entries(fields)),
  isOneOf: ({ isOneOf }) => isOneOf,
  blank: () => ({}),
  faultsOf: (input, { fields }) =>
    Object.entries(input).flatMap(([path, value]) => {
      const message = faultOf(fields[path]!, value);
      return message === undefined ? [] : [{ path, message }];
    }),
};

/** Does what `readInput` does for the outlined shape, without Nest and class-validator. */
export function readOutlined(outline: Outline, sent: unknown): unknown {
  return new InputReader(OUTLINES).read(outline, sent);
}

function faultOf(field: FieldOutline, value: unknown): string | undefined {
  const { list } = field;
  const isList = typeof list === 'object';
  if (isList && !(Array.isArray(value) && isWithin(value.length, list))) return MUST_BE.list(list);
  const items = isList ? (value as unknown[]) : [value];
  return rulesOf(field).find(({ allows }) => !items.every(allows))?.message;
}

function rulesOf(field: FieldOutline): ValueRule[] {
  switch (field.type) {
    case 'object':
      return [];
    case 'text':
      return textRules(field);
    case 'integer':
    case 'number':
      return numberRules(field.type, field);
    case 'boolean':
      return [{ allows: (value) => typeof value === 'boolean', message: MUST_BE.boolean }];
    case 'json':
      return [smallJsonObject(field.max!)];
  }
}

function textRules(field: FieldOutline): ValueRule[] {
  const { isColor, choices } = field;
  if (isColor) return [COLOR];
  if (choices) {
    const allows = (value: unknown): boolean => choices.some((choice) => choice === value);
    return [{ allows, message: MUST_BE.choice(choices, field) }];
  }
  const allows = (value: unknown): boolean =>
    typeof value === 'string' && isWithin(lengthOf(value), field);
  return [{ allows, message: MUST_BE.text(field) }, PLAIN_TEXT];
}

/** As class-validator counts: an emoji and the selector of its style are one character. */
function lengthOf(text: string): number {
  return Array.from(text).length - (text.match(/[^\uFE0E\uFE0F][\uFE0E\uFE0F]/gu)?.length ?? 0);
}

function numberRules(type: 'integer' | 'number', field: FieldOutline): ValueRule[] {
  const isOfType = type === 'integer' ? Number.isInteger : Number.isFinite;
  const inRange: ValueRule = {
    allows: (value) => isOfType(value) && isWithin(value as number, field),
    message: MUST_BE.number(type, field),
  };
  const { step } = field;
  if (step === undefined) return [inRange];
  const allows = (value: unknown): boolean => (value as number) % step === 0;
  return [inRange, { allows, message: MUST_BE.multiple(step, field) }];
}

function isWithin(number: number, limits: Pick<FieldOutline, 'min' | 'max'>): boolean {
  const { min = -Infinity, max = Infinity } = limits;
  return number >= min && number <= max;
}
