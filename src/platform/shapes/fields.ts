// The engine's fields as decorators, for the shapes that only the server has.
import type { Type } from '@nestjs/common';
import * as field from '../../engine/input/fields.js';
import { declare, shapeOf } from './shape.js';

function decorator<Parameters extends unknown[]>(
  make: (...parameters: Parameters) => field.Field,
): (...parameters: Parameters) => PropertyDecorator {
  return (...parameters) => declare(make(...parameters));
}

export const TextField = decorator(field.text);
export const NameField = decorator(field.name);
export const IdField = decorator(field.id);
export const ColorField = decorator(field.color);
export const DocumentField = decorator(field.document);
export const TimeField = decorator(field.time);
export const IntField = decorator(field.integer);
export const NumberField = decorator(field.number);
export const BooleanField = decorator(field.boolean);
export const JsonField = decorator(field.json);
export const ScalarField = decorator(field.scalar);
export const ChoiceField = decorator(field.choice);
export const EnumField = decorator(field.oneOf);
export const ObjectField = decorator(
  (description: string, shape: Type | field.NamedShape, options?: field.FieldOptions) =>
    field.object(description, 'fields' in shape ? shape : shapeOf(shape), options),
);
