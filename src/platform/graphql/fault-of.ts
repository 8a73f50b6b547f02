import { Kind, parse, visit, type ASTNode, type GraphQLError, type Source } from 'graphql';
import { joinPath, type Fault } from '../../engine/input/fault.js';

/** The path of each value of a document by its offset, and of each variable's use by its name. */
type Places = Map<number | string, string>;

/** One document can have many errors, and is walked once for all of them. */
const placesBySource = new WeakMap<Source, Places>();

/** An error that graphql-js found in an argument or a variable, at the path that REST gives it. */
export function faultOf(error: GraphQLError): Fault {
  const node = error.nodes?.[0];
  if (!node?.loc) return { path: '', message: error.message };
  const isVariable = node.kind === Kind.VARIABLE_DEFINITION;
  const place = placesIn(node.loc.source).get(
    isVariable ? node.variable.name.value : node.loc.start,
  );
  const { path, message } = isVariable
    ? withinVariable(error)
    : { path: '', message: error.message };
  const field = /^Field "(?:\w+\.)?([^"]*)" (?:is not defined|of required type)/.exec(message)?.[1];
  // An unknown field that is written in the document is itself the node.
  const missing = node.kind === Kind.OBJECT_FIELD ? '' : (field ?? '');
  return { path: joinPath(place ?? '', path, missing), message };
}

/** graphql-js tells where a variable is wrong only in its message: `… at "input.a.b"; Cause.` */
function withinVariable({ message, originalError }: GraphQLError): Fault {
  const cause = originalError?.message ?? message;
  const lead = message.slice(0, -cause.length);
  return { path: / at "\w+(?:\.|(?=\[))([\w.[\]]+)"; $/.exec(lead)?.[1] ?? '', message: cause };
}

function placesIn(source: Source): Places {
  const known = placesBySource.get(source);
  if (known) return known;
  const places: Places = new Map();
  const paths: string[] = [];
  visit(parse(source), {
    enter(node, key) {
      const path = pathOf(node, key, paths.at(-1) ?? '');
      paths.push(path);
      if (path === '') return;
      places.set(node.loc!.start, path);
      if (node.kind === Kind.VARIABLE) places.set(node.name.value, path);
    },
    leave: () => void paths.pop(),
  });
  placesBySource.set(source, places);
  return places;
}

function pathOf(node: ASTNode, key: string | number | undefined, parentPath: string): string {
  // The argument `input` is REST's body, where paths begin.
  if (node.kind === Kind.ARGUMENT) return node.name.value === 'input' ? '' : node.name.value;
  if (node.kind === Kind.OBJECT_FIELD) return joinPath(parentPath, node.name.value);
  return parentPath !== '' && typeof key === 'number' ? joinPath(parentPath, key) : parentPath;
}
