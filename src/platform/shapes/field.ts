import type { Abstract, Type } from '@nestjs/common';
import { Field, type ReturnTypeFuncValue } from '@nestjs/graphql';
import { ApiProperty } from '@nestjs/swagger';
import { ArrayMaxSize, ArrayMinSize, IsArray, IsOptional } from 'class-validator';
import { MUST_BE } from './value-rules.js';

export interface FieldOptions {
  /** In an input, may be left out or null. In an output, may be null. */
  optional?: boolean;
  /** In an update, null removes the stored value instead of meaning "absent". */
  clearable?: boolean;
  /** A list of such values. An input's list must state its bounds. */
  list?: true | { min: number; max: number };
  /** What the service uses when the field is absent. Documented, never filled in by a schema. */
  default?: string | number | boolean;
}

export type FieldType = 'text' | 'integer' | 'number' | 'boolean' | 'json' | 'object';

/** What the input reader and the games' catalogue need to know of a field. */
export interface FieldInfo extends FieldOptions {
  type: FieldType;
  description: string;
  min?: number;
  max?: number;
  step?: number;
  trim?: boolean;
  isColor?: boolean;
  choices?: readonly string[];
  shape?: Type;
}

/** How the two schemas and the validator each see one kind of value. */
export interface FieldKind {
  graphQl: () => ReturnTypeFuncValue;
  openApi: Record<string, unknown>;
  checks: PropertyDecorator[];
}

const ownFields = new WeakMap<object, Map<string, FieldInfo>>();
/** With inherited ones. Forgotten whenever a field is declared. */
let allFields = new WeakMap<object, ReadonlyMap<string, FieldInfo>>();

/** Gives a field its GraphQL type, its OpenAPI entry and its checks. */
export function field(info: FieldInfo, kind: FieldKind): PropertyDecorator {
  const isNullable = info.optional === true || info.clearable === true;
  const description = describe(info);
  const decorators = [
    Field(() => (info.list ? [kind.graphQl()] : kind.graphQl()), {
      description,
      nullable: isNullable,
    }),
    ApiProperty({
      ...listSchema(info),
      ...kind.openApi,
      description,
      ...(isNullable && { required: false, nullable: true }),
    }),
    IsOptional(),
    ...listChecks(info),
    ...kind.checks,
  ];
  return (prototype, name) => {
    const fields = ownFields.get(prototype) ?? new Map<string, FieldInfo>();
    ownFields.set(prototype, fields.set(String(name), info));
    allFields = new WeakMap();
    for (const decorate of decorators) decorate(prototype, name);
  };
}

/** A shape's fields, inherited ones first. Empty for a class that is no shape. */
export function fieldsOf(shape: Abstract<unknown>): ReadonlyMap<string, FieldInfo> {
  const known = allFields.get(shape);
  if (known) return known;
  const parent = Object.getPrototypeOf(shape) as Type | null;
  const inherited = parent?.prototype ? fieldsOf(parent) : [];
  const fields = new Map([...inherited, ...(ownFields.get(shape.prototype as object) ?? [])]);
  allFields.set(shape, fields);
  return fields;
}

/** GraphQL has no place for bounds or for a default that it must not fill in, except here. */
function describe({ description, type, min, max, default: value }: FieldInfo): string {
  const isBoundedNumber = (type === 'integer' || type === 'number') && max !== undefined;
  const bounds = isBoundedNumber ? ` From ${String(min)} to ${max}.` : '';
  return description + bounds + (value === undefined ? '' : ` Default: ${String(value)}.`);
}

function listSchema({ list }: FieldInfo): object {
  if (list === undefined) return {};
  return list === true
    ? { isArray: true }
    : { isArray: true, minItems: list.min, maxItems: list.max };
}

function listChecks({ list }: FieldInfo): PropertyDecorator[] {
  if (list === undefined || list === true) return [];
  const message = MUST_BE.list(list);
  return [
    IsArray({ message }),
    ArrayMinSize(list.min, { message }),
    ArrayMaxSize(list.max, { message }),
  ];
}
