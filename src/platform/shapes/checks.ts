import { ValidateBy, type ValidationOptions } from 'class-validator';
import cssColors from 'color-name';

const CONTROL_CHARACTER = /\p{Cc}/u;
const MAX_JSON_DEPTH = 8;

function check(
  name: string,
  validate: (value: unknown) => boolean,
  options: ValidationOptions,
): PropertyDecorator {
  return ValidateBy({ name, validator: { validate } }, options);
}

/** PostgreSQL refuses a NUL, and both databases would alter half a surrogate pair. */
export function IsPlainText(each: boolean): PropertyDecorator {
  return check(
    'isPlainText',
    (value) => typeof value === 'string' && value.isWellFormed() && !CONTROL_CHARACTER.test(value),
    {
      each,
      message:
        'Must not contain control characters (such as NUL or a line break) or broken Unicode.',
    },
  );
}

export function IsScalar(each: boolean): PropertyDecorator {
  return check('isScalar', (value) => ['string', 'number', 'boolean'].includes(typeof value), {
    each,
    message: 'Only a number, a text, true or false can stand here.',
  });
}

export function IsColor(): PropertyDecorator {
  return check(
    'isColor',
    (value) =>
      typeof value === 'string' &&
      (/^#([\da-f]{3}){1,2}$/i.test(value) || Object.hasOwn(cssColors, value.toLowerCase())),
    { message: 'Must be a CSS colour name, such as "teal", or a hex colour, such as "#1e90ff".' },
  );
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
