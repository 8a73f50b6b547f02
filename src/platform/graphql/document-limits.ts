import {
  GraphQLError,
  Kind,
  parse,
  visit,
  type DocumentNode,
  type SelectionSetNode,
} from 'graphql';
import { DomainError } from '../errors/domain-error.js';

const MAX_TOKENS = 20_000;
const MAX_SELECTIONS = 1000;
const MAX_NESTING = 40;
/** Enough to go from `me` to the members of a team in a search for prices. */
const MAX_DEPTH = 16;
/** An alias is repeated in the path of every error below it. */
const MAX_ALIAS_LENGTH = 1000;

/**
 * Refuses an oversized document before GraphQL validates it, which takes quadratic time.
 * A document that does not parse is left for GraphQL to explain.
 */
export function checkDocument(query: string): void {
  const document = parseWithinLimits(query);
  if (!document) return;

  let selections = 0;
  let nesting = 0;
  const nested = {
    enter(): void {
      if (++nesting > MAX_NESTING) throw tooComplex('The query is nested too deeply.');
    },
    leave(): void {
      nesting--;
    },
  };
  visit(document, {
    Field({ alias }) {
      if (alias && alias.value.length > MAX_ALIAS_LENGTH)
        throw tooComplex(`An alias is longer than the limit of ${MAX_ALIAS_LENGTH} characters.`);
    },
    ObjectValue: nested,
    ListValue: nested,
    ListType: nested,
    SelectionSet: {
      ...nested,
      enter(node) {
        selections += node.selections.length;
        nested.enter();
      },
    },
  });
  if (selections > MAX_SELECTIONS) {
    throw tooComplex(
      `The query selects ${selections} fields and fragments. The limit is ${MAX_SELECTIONS}.`,
    );
  }
  const depth = depthOf(document);
  if (depth > MAX_DEPTH)
    throw tooComplex(`The query's fields are nested ${depth} deep. The limit is ${MAX_DEPTH}.`);
}

export function tooComplex(message: string): DomainError {
  return new DomainError('QUERY_TOO_COMPLEX', message, [{ path: '', message }]);
}

function parseWithinLimits(query: string): DocumentNode | null {
  try {
    return parse(query, { maxLexicalTokens: MAX_TOKENS, noLocation: true });
  } catch (error) {
    // The parser is recursive, and overflows its stack before it runs out of tokens.
    if (!(error instanceof GraphQLError)) throw tooComplex('The query is nested too deeply.');
    if (!error.message.includes(`${MAX_TOKENS} tokens`)) return null;
    throw tooComplex(
      `The query has more than ${MAX_TOKENS} tokens. Send large inputs as variables.`,
    );
  }
}

/** Introspection is left out: tools ask deeper than this, and GraphQL bounds that by itself. */
function depthOf({ definitions }: DocumentNode): number {
  const fragments = definitions.filter(
    (definition) => definition.kind === Kind.FRAGMENT_DEFINITION,
  );
  const known = new Map<SelectionSetNode, number>();
  const measure = (set: SelectionSetNode | undefined): number => {
    if (!set) return 0;
    if (known.has(set)) return known.get(set)!;
    // Until it is known, which ends a cycle of fragments.
    known.set(set, 0);
    const depths = set.selections.map((selection) => {
      if (selection.kind === Kind.INLINE_FRAGMENT) return measure(selection.selectionSet);
      if (selection.kind === Kind.FIELD) {
        return selection.name.value.startsWith('__') ? 1 : 1 + measure(selection.selectionSet);
      }
      return measure(
        fragments.find(({ name }) => name.value === selection.name.value)?.selectionSet,
      );
    });
    return known.set(set, Math.max(...depths)).get(set)!;
  };
  const operations = definitions.filter(
    (definition) => definition.kind === Kind.OPERATION_DEFINITION,
  );
  return Math.max(0, ...operations.map(({ selectionSet }) => measure(selectionSet)));
}
