// Nest knows a shape only as a class. Here a class gets its fields from a table, as a game's shapes do.
import type { Type } from '@nestjs/common';
import {
  ArgsType,
  InputType,
  InterfaceType,
  ObjectType,
  type InterfaceTypeOptions,
  type ObjectTypeOptions,
} from '@nestjs/graphql';
import { ApiSchema } from '@nestjs/swagger';
import type { Complete, Fields, Given, NamedShape, Shape } from '../../engine/input/fields.js';
import { schemaEntries } from './schema-entries.js';

export type ShapeClass<Value = unknown, Table extends Fields = Fields> = Type<Value> & Shape<Table>;

/** The base of a class that callers send. Its optional fields may be absent. */
export function given<Table extends Fields>(fields: Table): ShapeClass<Given<Table>, Table> {
  return Object.assign(class {}, { fields }) as never;
}

/** The base of a class that callers receive. Its optional fields may be null. */
export function complete<Table extends Fields>(fields: Table): ShapeClass<Complete<Table>, Table> {
  return given(fields) as never;
}

type ShapeDecorator = (shape: ShapeClass) => void;

export function Input(name: string, description: string, isOneOf?: boolean): ShapeDecorator {
  return publish(InputType(name, { description, isOneOf }), ApiSchema({ name, description }));
}

export function Output(
  name: string,
  description: string,
  options?: ObjectTypeOptions,
): ShapeDecorator {
  return publish(ObjectType(name, { description, ...options }), ApiSchema({ name, description }));
}

/** What several outputs have in common, for GraphQL. */
export function Interface(name: string, options: InterfaceTypeOptions): ShapeDecorator {
  return publish(InterfaceType(name, options));
}

/** Arguments of a GraphQL field that are also the query string of a REST route. */
export function Arguments(): ShapeDecorator {
  return publish(ArgsType());
}

function publish(...decorators: ClassDecorator[]): ShapeDecorator {
  return (shape) => {
    const prototype = shape.prototype as object;
    for (const [name, field] of Object.entries(shape.fields)) {
      // What the compiler would have recorded, and Swagger falls back on.
      Reflect.defineMetadata('design:type', Object, prototype, name);
      const inner =
        field.shape && Object.keys(field.shape.fields).length > 0
          ? classOf(field.shape as NamedShape)
          : undefined;
      for (const decorate of schemaEntries(field, inner)) decorate(prototype, name);
    }
    for (const decorate of decorators) decorate(shape);
  };
}

const classes = new WeakMap<NamedShape, ShapeClass>();

/** The one class of a shape that pure code declares, or that is made at start-up. */
export function classOf(shape: NamedShape | ShapeClass): ShapeClass {
  if (typeof shape === 'function') return shape;
  if (!classes.has(shape)) {
    const { use, name, description, isOneOf, mirrorsOutput, fields } = shape;
    const made = Object.assign(given(fields), { isOneOf });
    // GraphQL's @oneOf refuses nulls. Without it, `readShape` still asks for exactly one value.
    const isMarked = isOneOf && !mirrorsOutput;
    (use === 'input' ? Input(name, description, isMarked) : Output(name, description))(made);
    classes.set(shape, made);
  }
  return classes.get(shape)!;
}

/** States a parameter's shape where a generic hides it from the compiler's metadata. */
export function OfShape(shape: ShapeClass): ParameterDecorator {
  return (prototype, method, index) => {
    const types = Reflect.getOwnMetadata('design:paramtypes', prototype, method!) as unknown[];
    types[index] = shape;
  };
}
