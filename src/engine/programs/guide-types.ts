// A game's sight and orders as types, for the editors in which programs are written.
import { outputShape, type Field, type Fields, type NamedShape } from '../input/fields.js';

export interface GuideTables {
  title: string;
  sight: Fields;
  order: Fields;
  isPerPlayer: boolean;
}

const ORDER = 'Order';
const RETURNED = 'What `decide` returns. Whoever gets no order is played by the playbook.';

const TYPESCRIPT_SCALARS = {
  text: 'string',
  integer: 'number',
  number: 'number',
  boolean: 'boolean',
  json: 'unknown',
};
const PYTHON_SCALARS = {
  text: 'str',
  integer: 'int',
  number: 'float',
  boolean: 'bool',
  json: 'object',
};

/** Global, so that a program names them without an import, which a sandbox could not follow. */
export function typeScriptDeclarations(tables: GuideTables): string {
  const interfaces = shapesOf(tables).map(({ name, description, fields }) => {
    const members = Object.entries(fields).map(
      ([key, field]) =>
        `  /** ${meaningOf(field)} */\n  ${key}${name === ORDER ? '?' : ''}: ${typeScriptTypeOf(field)};\n`,
    );
    return `/** ${description} */\ninterface ${name} {\n${members.join('')}}\n`;
  });
  const orders = tables.isPerPlayer ? `Record<string, ${ORDER} | null | undefined>` : ORDER;
  return [
    `// What a program for ${tables.title} sees and orders.\n`,
    ...interfaces,
    `/** ${RETURNED} */\ntype Orders = ${orders} | null | undefined;\n`,
  ].join('\n');
}

export function pythonStubs(tables: GuideTables): string {
  const classes = shapesOf(tables).map(({ name, description, fields }) => {
    const members = Object.entries(fields).map(
      ([key, field]) => `    ${key}: ${pythonTypeOf(field)}\n    """${meaningOf(field)}"""\n`,
    );
    const bases = name === ORDER ? 'TypedDict, total=False' : 'TypedDict';
    return `class ${name}(${bases}):\n    """${description}"""\n\n${members.join('')}`;
  });
  const orders = tables.isPerPlayer ? `Mapping[str, Optional[${ORDER}]]` : ORDER;
  return [
    `"""What a program for ${tables.title} sees and orders."""\n\nfrom typing import Literal, Mapping, Optional, TypedDict\n`,
    ...classes,
    `Orders = Optional[${orders}]\n"""${RETURNED}"""\n`,
  ].join('\n\n');
}

export function typeScriptTypeOf(field: Field): string {
  const { type, choices, list } = field;
  const union = choices?.map((choice) => `'${choice}'`).join(' | ');
  const plain = type === 'object' ? shapeOf(field).name : TYPESCRIPT_SCALARS[type];
  const whole = list ? `${union ? `(${union})` : plain}[]` : (union ?? plain);
  return mayBeNull(field) ? `${whole} | null` : whole;
}

/** Its description without the list of its choices, which its type shows. */
export function meaningOf({ description, choices = [] }: Field): string {
  return description.replace(` One of ${choices.join(', ')}.`, '');
}

function pythonTypeOf(field: Field): string {
  const { type, choices, list } = field;
  const plain = type === 'object' ? shapeOf(field).name : PYTHON_SCALARS[type];
  const one = choices ? `Literal[${choices.map((choice) => `"${choice}"`).join(', ')}]` : plain;
  const whole = list ? `list[${one}]` : one;
  return mayBeNull(field) ? `Optional[${whole}]` : whole;
}

function mayBeNull(field: Field): boolean {
  return field.optional === true && field.default === undefined;
}

function shapeOf({ shape }: Field): NamedShape {
  return shape as NamedShape;
}

/** Each once, and after those that it holds, as Python needs. */
function shapesOf({ sight, order }: GuideTables): NamedShape[] {
  const found = new Set<NamedShape>();
  const add = (shape: NamedShape): void => {
    for (const field of Object.values(shape.fields)) if (field.shape) add(shapeOf(field));
    found.add(shape);
  };
  add(outputShape('Sight', 'What `decide` is given: all that the side may know.', sight));
  add(outputShape(ORDER, 'Every part is optional. An empty order is no order.', order));
  return [...found];
}
