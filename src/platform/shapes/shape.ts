// Nest knows a shape only as a class, and the engine only as a table of fields. This joins the two.
import { applyDecorators, type Abstract, type Type } from '@nestjs/common';
import { ArgsType, InputType, ObjectType, type ObjectTypeOptions } from '@nestjs/graphql';
import { ApiSchema } from '@nestjs/swagger';
import type { Field, Fields, NamedShape, Shape } from '../../engine/input/fields.js';
import { schemaEntries } from './schema-entries.js';

const FIELDS = Symbol('fields');
const shapes = new WeakMap<Abstract<unknown>, Shape>();
const classes = new WeakMap<Shape, Abstract<unknown>>();

/** A class that callers send. */
export function Input(name: string, description: string, isOneOf?: boolean): ClassDecorator {
  return applyDecorators(
    InputType(name, { description, isOneOf }),
    ApiSchema({ name, description }),
  );
}

/** A class that callers receive. */
export function Output(
  name: string,
  description: string,
  options: ObjectTypeOptions = {},
): ClassDecorator {
  return applyDecorators(
    ObjectType(name, { description, ...options }),
    ApiSchema({ name, description }),
  );
}

/** Arguments of a GraphQL field that are also the query string of a REST route. */
export function Arguments(): ClassDecorator {
  return ArgsType();
}

/** The fields that several inputs inherit. */
export function InputBase(): ClassDecorator {
  return InputType({ isAbstract: true });
}

/** The fields that several outputs inherit. */
export function OutputBase(): ClassDecorator {
  return ObjectType({ isAbstract: true });
}

/** Makes a property of a class this field. */
export function declare(field: Field): PropertyDecorator {
  const { shape } = field;
  const entries = schemaEntries(
    field,
    shape && hasFields(shape) ? classOf(shape as NamedShape) : undefined,
  );
  return (prototype, name) => {
    Reflect.defineMetadata(FIELDS, { ...fieldsOf(prototype), [name]: field }, prototype);
    for (const decorate of entries) decorate(prototype, name);
  };
}

/** A class's fields, inherited ones first. A class that is no shape has none. */
export function shapeOf(type: Abstract<unknown>): Shape {
  if (!shapes.has(type)) join({ fields: fieldsOf(type.prototype as object) }, type);
  return shapes.get(type)!;
}

export function hasFields({ fields }: Shape): boolean {
  return Object.keys(fields).length > 0;
}

/** The one class of a shape that is declared as a table. */
export function classOf<Value = object>(shape: NamedShape): Type<Value> {
  if (!classes.has(shape)) {
    const { use, name, description, isOneOf, fields } = shape;
    const kind = use === 'input' ? Input(name, description, isOneOf) : Output(name, description);
    join(shape, defineClass(kind, fields));
  }
  return classes.get(shape) as Type<Value>;
}

export function defineClass<Value>(
  kind: ClassDecorator,
  fields: Fields,
  base: Abstract<object> = class {},
): Type<Value> {
  const shape = class extends (base as Type<object>) {};
  for (const [name, field] of Object.entries(fields)) {
    // What the compiler would have recorded, and Swagger falls back on.
    Reflect.defineMetadata('design:type', Object, shape.prototype, name);
    declare(field)(shape.prototype, name);
  }
  kind(shape);
  return shape as Type<Value>;
}

/** States a parameter's shape where a generic hides it from the compiler's metadata. */
export function OfShape(shape: Type): ParameterDecorator {
  return (prototype, method, index) => {
    const types = Reflect.getOwnMetadata('design:paramtypes', prototype, method!) as unknown[];
    types[index] = shape;
  };
}

function fieldsOf(prototype: object): Fields {
  return (Reflect.getMetadata(FIELDS, prototype) ?? {}) as Fields;
}

function join(shape: Shape, type: Abstract<unknown>): void {
  shapes.set(type, shape);
  classes.set(shape, type);
}
