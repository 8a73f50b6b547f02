import {
  getNullableType,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  isListType,
  type ExecutionArgs,
} from 'graphql';
import { getComplexity, type ComplexityEstimatorArgs } from 'graphql-query-complexity';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../paging.js';
import { tooComplex } from './document-limits.js';

const MAX_COST = 500_000;
const ASSUMED_LIST_LENGTH = 10;
const MUTATION_COST = 2500;
const QUERY_COST = 500;

/** For a field that reads a whole log or a whole table. */
export const HEAVY = { complexity: 2500 };

/** Refuses an operation that could return or do too much, judged before any of it runs. */
export function checkCost({
  schema,
  document,
  variableValues,
  operationName,
}: ExecutionArgs): void {
  const definitions = getOperationAST(document, operationName)?.variableDefinitions ?? [];
  // The execution explains bad variables, and then runs nothing.
  if (getVariableValues(schema, definitions, variableValues ?? {}, { maxErrors: 1 }).errors) return;

  let cost: number;
  try {
    cost = getComplexity({
      schema,
      query: document,
      variables: variableValues ?? {},
      operationName: operationName ?? undefined,
      estimators: [(field) => baseCost(field, schema) + repeats(field) * field.childComplexity],
    });
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw error;
    if (error.message.includes('maximum allowed number of nodes')) {
      throw tooComplex('The query repeats its fragments too often.');
    }
    // A bad argument fails only its own field, so the others would run unmeasured.
    throw InvalidInput.at('', error.message);
  }
  if (cost <= MAX_COST) return;
  throw tooComplex(
    `The query costs ${cost}, and the limit is ${MAX_COST}. Ask for fewer fields, or set a smaller "first".`,
  );
}

function baseCost(
  { type, field }: ComplexityEstimatorArgs,
  schema: ExecutionArgs['schema'],
): number {
  const stated = field.extensions.complexity;
  if (typeof stated === 'number') return stated;
  if (type === schema.getMutationType()) return MUTATION_COST;
  return type === schema.getQueryType() ? QUERY_COST : 1;
}

/** A page's size counts once, at the field that takes `first`, and not again at its `items`. */
function repeats({ type, field, args }: ComplexityEstimatorArgs): number {
  if (field.args.some(({ name }) => name === 'first')) {
    return Math.min(MAX_PAGE_SIZE, Math.max(1, Number(args.first ?? DEFAULT_PAGE_SIZE)));
  }
  const isOpenList = isListType(getNullableType(field.type)) && !type.name.endsWith('Page');
  return isOpenList && !type.name.startsWith('__') ? ASSUMED_LIST_LENGTH : 1;
}
