import { applyDecorators, type Abstract, type Type } from '@nestjs/common';
import { ArgsType, InputType, ObjectType, type ObjectTypeOptions } from '@nestjs/graphql';
import { ApiSchema } from '@nestjs/swagger';

const oneOfShapes = new WeakSet<object>();

class Blank {}

/** A class that callers send. */
export function Input(name: string, description: string): ClassDecorator {
  return applyDecorators(InputType(name, { description }), ApiSchema({ name, description }));
}

/** An input of which exactly one field is given. */
export function OneOfInput(name: string, description: string): ClassDecorator {
  return (shape) => {
    oneOfShapes.add(shape);
    InputType(name, { description, isOneOf: true })(shape);
    ApiSchema({ name, description })(shape);
  };
}

export function isOneOf(shape: Type): boolean {
  return oneOfShapes.has(shape);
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

/** Makes a shape whose fields are known only at start-up, such as one with a field for each game. */
export function defineShape<Shape>(
  kind: ClassDecorator,
  fields: Record<string, PropertyDecorator>,
  base: Abstract<object> = Blank,
): Type<Shape> {
  const shape = class extends (base as Type<object>) {};
  for (const [name, decorate] of Object.entries(fields)) {
    // What the compiler would have recorded, and Swagger falls back on.
    Reflect.defineMetadata('design:type', Object, shape.prototype, name);
    decorate(shape.prototype, name);
  }
  kind(shape);
  return shape as Type<Shape>;
}

/** States a parameter's shape where a generic hides it from the compiler's metadata. */
export function OfShape(shape: Type): ParameterDecorator {
  return (prototype, method, index) => {
    const types = Reflect.getOwnMetadata('design:paramtypes', prototype, method!) as unknown[];
    types[index] = shape;
  };
}

/** "TIME_LIMIT" and "timeLimit" both give "TimeLimit". */
export function pascalCase(name: string): string {
  const words = name.split(/[_\s]|(?<=[a-z])(?=[A-Z])/);
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase()).join('');
}
