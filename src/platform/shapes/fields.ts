import type { Type } from '@nestjs/common';
import { Float, GraphQLISODateTime, ID, Int } from '@nestjs/graphql';
import {
  IsBoolean,
  IsDivisibleBy,
  IsIn,
  IsInt,
  IsNumber,
  IsString,
  Length,
  Max,
  Min,
} from 'class-validator';
import { GraphQLJSON, GraphQLJSONObject } from 'graphql-scalars';
import { IsColor, IsPlainText, IsScalar, IsSmallJsonObject } from './checks.js';
import type { Enumeration } from './enumeration.js';
import { field, type FieldOptions } from './field.js';
import { MUST_BE } from './value-rules.js';

/** For text, bounds on its length. An input must state `max`; an output has no need to. */
export interface BoundedOptions extends FieldOptions {
  min?: number;
  max?: number;
}

interface NumberOptions extends BoundedOptions {
  /** A whole number, of which the value must be a multiple. */
  step?: number;
}

export const MAX_NAME_LENGTH = 100;
const MAX_ID_LENGTH = 100;

export function TextField(
  description: string,
  options: BoundedOptions & { trim?: boolean } = {},
  graphQl: typeof ID | typeof String = String,
): PropertyDecorator {
  const { min = 0, max, list } = options;
  const each = list !== undefined;
  const message = MUST_BE.text(options);
  return field(
    { type: 'text', description, ...options },
    {
      graphQl: () => graphQl,
      openApi: { type: String, minLength: options.min, maxLength: max },
      checks: [IsString({ each, message }), Length(min, max, { each, message }), IsPlainText(each)],
    },
  );
}

/** The content of a file: any characters, in any number of lines. */
export function DocumentField(
  description: string,
  options: FieldOptions & { max: number },
): PropertyDecorator {
  const message = `Must be text of at most ${options.max} characters.`;
  return field(
    { type: 'text', description, ...options },
    {
      graphQl: () => String,
      openApi: { type: String, maxLength: options.max },
      checks: [IsString({ message }), Length(0, options.max, { message })],
    },
  );
}

/** A name that people read. Spaces around it are dropped. */
export function NameField(description: string, options: FieldOptions = {}): PropertyDecorator {
  return TextField(description, { min: 1, max: MAX_NAME_LENGTH, trim: true, ...options });
}

export function IdField(description: string, options: FieldOptions = {}): PropertyDecorator {
  return TextField(description, { min: 1, max: MAX_ID_LENGTH, ...options }, ID);
}

export function ColorField(description: string, options: FieldOptions = {}): PropertyDecorator {
  return field(
    { type: 'text', description, trim: true, isColor: true, ...options },
    { graphQl: () => String, openApi: { type: String, maxLength: 20 }, checks: [IsColor()] },
  );
}

export function IntField(description: string, options: NumberOptions = {}): PropertyDecorator {
  return numberField('integer', description, options);
}

export function NumberField(description: string, options: BoundedOptions = {}): PropertyDecorator {
  return numberField('number', description, options);
}

function numberField(
  type: 'integer' | 'number',
  description: string,
  options: NumberOptions,
): PropertyDecorator {
  const { min = -Infinity, max = Infinity, step, list } = options;
  const isWhole = type === 'integer';
  const rule = { each: list !== undefined, message: MUST_BE.number(type, options) };
  const checks = [isWhole ? IsInt(rule) : IsNumber({}, rule), Min(min, rule), Max(max, rule)];
  if (step !== undefined) {
    checks.push(IsDivisibleBy(step, { ...rule, message: MUST_BE.multiple(step, options) }));
  }
  return field(
    { type, description, ...options },
    {
      graphQl: () => (isWhole ? Int : Float),
      openApi: { type, minimum: options.min, maximum: options.max },
      checks,
    },
  );
}

export function BooleanField(description: string, options: FieldOptions = {}): PropertyDecorator {
  return field(
    { type: 'boolean', description, ...options },
    {
      graphQl: () => Boolean,
      openApi: { type: Boolean },
      checks: [IsBoolean({ message: MUST_BE.boolean })],
    },
  );
}

export function EnumField(
  description: string,
  enumeration: Enumeration,
  options: FieldOptions = {},
): PropertyDecorator {
  const values = Object.keys(enumeration.values);
  const message = MUST_BE.choice(values, options);
  return field(
    { type: 'text', description, choices: values, ...options },
    {
      graphQl: () => enumeration.values,
      openApi: {
        enum: values,
        enumName: enumeration.name,
        enumSchema: { description: enumeration.description },
      },
      checks: [IsIn(values, { each: options.list !== undefined, message })],
    },
  );
}

/** One of a set that will grow, and so is a string in both schemas, not an enum. */
export function ChoiceField(
  description: string,
  choices: readonly string[],
  options: FieldOptions = {},
): PropertyDecorator {
  const message = MUST_BE.choice(choices, options);
  return field(
    {
      type: 'text',
      description: `${description} One of ${choices.join(', ')}.`,
      choices,
      ...options,
    },
    {
      graphQl: () => String,
      openApi: { type: String },
      checks: [IsIn(choices, { each: options.list !== undefined, message })],
    },
  );
}

/** An object of any form. For an input, `max` is its size in bytes. */
export function JsonField(description: string, options: BoundedOptions = {}): PropertyDecorator {
  return field(
    { type: 'json', description, ...options },
    {
      graphQl: () => GraphQLJSONObject,
      openApi: { type: 'object', additionalProperties: true },
      checks: options.max === undefined ? [] : [IsSmallJsonObject(options.max)],
    },
  );
}

/** A text, a number or a truth value. */
export function ScalarField(description: string, options: FieldOptions = {}): PropertyDecorator {
  const oneOf = [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }];
  return field(
    { type: 'json', description, ...options },
    {
      graphQl: () => GraphQLJSON,
      openApi: options.list ? { type: 'array', items: { oneOf }, isArray: false } : { oneOf },
      checks: [IsScalar(options.list !== undefined)],
    },
  );
}

/** For outputs only. */
export function TimeField(description: string, options: FieldOptions = {}): PropertyDecorator {
  return field(
    { type: 'text', description, ...options },
    {
      graphQl: () => GraphQLISODateTime,
      openApi: { type: String, format: 'date-time' },
      checks: [],
    },
  );
}

export function ObjectField(
  description: string,
  shape: Type,
  options: FieldOptions = {},
): PropertyDecorator {
  return field(
    { type: 'object', description, shape, ...options },
    { graphQl: () => shape, openApi: { type: shape }, checks: [] },
  );
}
