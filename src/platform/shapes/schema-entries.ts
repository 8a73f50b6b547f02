import type { Type } from '@nestjs/common';
import {
  Extensions,
  Field as GraphQlField,
  Float,
  GraphQLISODateTime,
  ID,
  Int,
  registerEnumType,
  type FieldOptions,
  type ReturnTypeFunc,
  type ReturnTypeFuncValue,
} from '@nestjs/graphql';
import { ApiProperty } from '@nestjs/swagger';
import { GraphQLJSON, GraphQLJSONObject } from 'graphql-scalars';
import type { Enumeration, Field } from '../../engine/input/fields.js';
import { mapValues } from '../../engine/input/json.js';

type Types = [graphQl: ReturnTypeFuncValue, openApi: Record<string, unknown>];

const MAX_COLOR_LENGTH = 20;
const ANY_OBJECT: Types = [GraphQLJSONObject, { type: 'object', additionalProperties: true }];
const SCALAR = { oneOf: [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }] };

/** A field's entries in the GraphQL and OpenAPI schemas. `shape` is the class of an object field. */
export function schemaEntries(field: Field, shape?: Type): PropertyDecorator[] {
  const { list, optional, clearable, graphQlName, derive } = field;
  const [graphQl, openApi] = typesOf(field, shape);
  const nullable = optional === true || clearable === true;
  const description = describe(field);
  const type: ReturnTypeFunc = () => (list ? [graphQl] : graphQl);
  const options = { description, nullable };
  return [
    graphQlName ? underTwoNames(graphQlName, type, options) : GraphQlField(type, options),
    ...(derive ? [Extensions({ derive })] : []),
    ApiProperty({
      ...(list && { isArray: true }),
      ...(typeof list === 'object' && { minItems: list.min, maxItems: list.max }),
      ...openApi,
      description,
      ...(nullable && { required: false, nullable }),
      ...(derive && { required: false, description: `${description} Sent with \`?typed=true\`.` }),
    }),
  ];
}

/** The schema's `resolveDerivedFields` makes the second field read the first one's value. */
function underTwoNames(
  secondName: string,
  type: ReturnTypeFunc,
  options: FieldOptions,
): PropertyDecorator {
  const deprecationReason = `Select \`${secondName}\`. Clients cache by \`id\`, and this one does not identify its object.`;
  return (prototype, name) => {
    GraphQlField(type, { ...options, deprecationReason })(prototype, name);
    GraphQlField(type, options)(prototype, secondName);
    const derive = (holder: Record<string | symbol, unknown>): unknown => holder[name];
    Extensions({ derive })(prototype, secondName);
  };
}

function typesOf(field: Field, shape?: Type): Types {
  const { type, format, min, max, list } = field;
  switch (type) {
    case 'text':
      return textTypes(field);
    case 'integer':
    case 'number':
      return [type === 'integer' ? Int : Float, { type, minimum: min, maximum: max }];
    case 'boolean':
      return [Boolean, { type: Boolean }];
    case 'json':
      if (format !== 'scalar') return ANY_OBJECT;
      return [GraphQLJSON, list ? { type: 'array', items: SCALAR, isArray: false } : SCALAR];
    case 'object':
      // GraphQL has no type without fields, which a game with no rules to vary would need.
      return shape ? [shape, { type: shape }] : ANY_OBJECT;
  }
}

function textTypes({ format, enumeration, choices, min, max }: Field): Types {
  if (enumeration) {
    const { name, description } = enumeration;
    return [
      graphQlEnum(enumeration),
      { enum: choices, enumName: name, enumSchema: { description } },
    ];
  }
  if (format === 'time') return [GraphQLISODateTime, { type: String, format: 'date-time' }];
  const maxLength = format === 'color' ? MAX_COLOR_LENGTH : max;
  return [format === 'id' ? ID : String, { type: String, minLength: min, maxLength }];
}

const enums = new WeakMap<Enumeration, object>();

function graphQlEnum(enumeration: Enumeration): object {
  const known = enums.get(enumeration);
  if (known) return known;
  const { name, description, meanings } = enumeration;
  const values = mapValues(meanings, (_meaning, value) => value);
  const valuesMap = mapValues(meanings, (meaning) => ({ description: meaning }));
  registerEnumType(values, { name, description, valuesMap });
  enums.set(enumeration, values);
  return values;
}

/** GraphQL has no place for bounds or for a default that it must not fill in, except here. */
function describe({ description, type, min, max, default: value }: Field): string {
  const isBoundedNumber = (type === 'integer' || type === 'number') && max !== undefined;
  const bounds = isBoundedNumber ? ` From ${String(min)} to ${max}.` : '';
  return description + bounds + (value === undefined ? '' : ` Default: ${String(value)}.`);
}
