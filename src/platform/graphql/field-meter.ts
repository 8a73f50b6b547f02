import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  isLeafType,
  isListType,
  isNullableType,
  isObjectType,
  TypeNameMetaFieldDef,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
} from 'graphql';
import type { RequestBudget } from '../request-budget.js';

/** However short its JSON, a value takes time and memory. */
const LEAST_VALUE_BYTES = 16;
/** The promises and contexts of a field that waits for its resolver. */
const PENDING_FIELD_BYTES = 2048;
/** Enough that the fields of a list's items can share their queries. */
const NESTED_FIELDS_AT_ONCE = 200;

/** For `@Extensions`, on a resolver that spends on its value as it makes it. */
export const COUNTS_ITSELF = { countsItself: true };

export interface OperationContext {
  req: { budget: RequestBudget };
}

type Arguments = Record<string, unknown>;
type Field = GraphQLField<unknown, OperationContext | undefined, Arguments>;
type Resolver = GraphQLFieldResolver<unknown, OperationContext | undefined, Arguments>;

/** The fields of introspection are the same objects in every schema. */
const metered = new WeakSet<Field>();

/** Has every field count against its operation's budget, since no estimate knows a value's size. */
export function meterFields(schema: GraphQLSchema): GraphQLSchema {
  const objects = Object.values(schema.getTypeMap()).filter(isObjectType);
  const fields = objects.flatMap((type) => Object.values(type.getFields()) as Field[]);
  for (const field of [...fields, TypeNameMetaFieldDef as Field]) {
    if (!metered.has(field)) field.resolve = meter(field);
    metered.add(field);
  }
  return schema;
}

function meter(field: Field): Resolver {
  const resolve: Resolver = field.resolve ?? defaultFieldResolver;
  const isLeaf = isLeafType(getNamedType(field.type));
  const isList = isListType(getNullableType(field.type));
  const isNullable = isNullableType(field.type);
  const countsItself = field.extensions.countsItself === true;
  /** Whether it has a resolver that waits, which its first call shows. Most only pick a property. */
  let loads = false;

  /** Ends a stopped operation quickly. Throwing would make an error of each remaining field. */
  const cutShort = (value: unknown): unknown => (isNullable ? null : isList ? [] : value);

  function send(budget: RequestBudget, value: unknown, { path }: GraphQLResolveInfo): unknown {
    if (budget.reasonToStop) return cutShort(value);
    const keyBytes = (path.key as string).length + '"":,'.length;
    const valueBytes = isLeaf && !countsItself ? jsonBytes(value) : 0;
    const items = Array.isArray(value) ? value.length : 0;
    budget.spend('send', Math.max(LEAST_VALUE_BYTES * (1 + items), keyBytes + valueBytes));
    if (isLeaf || !budget.needsTurn) return value;
    return budget.inTurn(() => value).catch(() => cutShort(value));
  }

  async function receive(
    budget: RequestBudget,
    loading: unknown,
    info: GraphQLResolveInfo,
  ): Promise<unknown> {
    const value: unknown = await loading;
    if (!isLeaf && !countsItself) budget.spend('load', jsonBytes(value));
    return send(budget, value, info);
  }

  return (source, args, context, info) => {
    if (!context) return resolve(source, args, context, info);
    const { budget } = context.req;
    if (info.parentType === info.schema.getMutationType()) {
      // Mutations run one by one as it is, and go ahead even if their caller has left.
      if (budget.refusal) throw budget.refusal;
      budget.hasMutated = true;
      // Its value is not counted as loaded, which could cost its caller the ids.
      const made = Promise.resolve(resolve(source, args, context, info));
      return made.then((value) => send(budget, value, info));
    }
    if (!loads) {
      const value = resolve(source, args, context, info);
      loads = value instanceof Promise;
      return loads ? receive(budget, value, info) : send(budget, value, info);
    }

    if (budget.reasonToStop && (isNullable || isLeaf)) return cutShort('');
    budget.spend('load', PENDING_FIELD_BYTES);
    const load = async (): Promise<unknown> => {
      await budget.inTurn(() => undefined);
      return receive(budget, resolve(source, args, context, info), info);
    };
    // One that waits for its run to end would hold up those behind it.
    if (args.waitSeconds) return load();
    return info.path.prev
      ? budget.lines.join('nested fields', load, NESTED_FIELDS_AT_ONCE)
      : budget.lines.join('root fields', load);
  };
}

function jsonBytes(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value) + '""'.length;
  // No number or truth value is much longer than the least that a value counts for.
  return typeof value === 'object' && value ? Buffer.byteLength(JSON.stringify(value)) : 0;
}
