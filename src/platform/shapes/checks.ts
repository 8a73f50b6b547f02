import { ValidateBy, type ValidationOptions } from 'class-validator';
import { COLOR, PLAIN_TEXT } from './text-rules.js';

const MAX_JSON_DEPTH = 8;

function check(
  name: string,
  validate: (value: unknown) => boolean,
  options: ValidationOptions,
): PropertyDecorator {
  return ValidateBy({ name, validator: { validate } }, options);
}

export function IsPlainText(each: boolean): PropertyDecorator {
  return check('isPlainText', PLAIN_TEXT.allows, { each, message: PLAIN_TEXT.message });
}

export function IsScalar(each: boolean): PropertyDecorator {
  return check('isScalar', (value) => ['string', 'number', 'boolean'].includes(typeof value), {
    each,
    message: 'Only a number, a text, true or false can stand here.',
  });
}

export function IsColor(): PropertyDecorator {
  return check('isColor', COLOR.allows, { message: COLOR.message });
}

export function IsSmallJsonObject(maxBytes: number): PropertyDecorator {
  return check(
    'isSmallJsonObject',
    (value) =>
      isRecord(value) &&
      fitsDepth(value, MAX_JSON_DEPTH) &&
      Buffer.byteLength(JSON.stringify(value)) <= maxBytes,
    {
      message: `Must be a JSON object of at most ${maxBytes} bytes, nested at most ${MAX_JSON_DEPTH} deep.`,
    },
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fitsDepth(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((child) => fitsDepth(child, depth - 1));
}
