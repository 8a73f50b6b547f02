import { ValidateBy } from 'class-validator';
import { COLOR, PLAIN_TEXT, smallJsonObject, type ValueRule } from './value-rules.js';

const SCALAR: ValueRule = {
  allows: (value) => ['string', 'number', 'boolean'].includes(typeof value),
  message: 'Only a number, a text, true or false can stand here.',
};

function check(name: string, { allows, message }: ValueRule, each = false): PropertyDecorator {
  return ValidateBy({ name, validator: { validate: allows } }, { each, message });
}

export function IsPlainText(each: boolean): PropertyDecorator {
  return check('isPlainText', PLAIN_TEXT, each);
}

export function IsScalar(each: boolean): PropertyDecorator {
  return check('isScalar', SCALAR, each);
}

export function IsColor(): PropertyDecorator {
  return check('isColor', COLOR);
}

export function IsSmallJsonObject(maxBytes: number): PropertyDecorator {
  return check('isSmallJsonObject', smallJsonObject(maxBytes));
}
