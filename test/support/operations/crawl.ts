// Follows the fields below a GraphQL root, from the schema and from what the answers hold.
import {
  getNamedType,
  isInterfaceType,
  isLeafType,
  isNonNullType,
  isObjectType,
  isUnionType,
  type GraphQLField,
  type GraphQLNamedType,
} from 'graphql';
import type { Outcome } from './call.js';
import { COSTLY_FIELDS, ROOT_FIELDS, SCHEMA, type Select } from './contracts.js';

/** The size of a page by the number of pages around it, which keeps a query within its cost. */
const PAGE_SIZES = [15, 3, 2];
const LONG_PAGE = /\(first: (?!1\))\d+\)/;
const REFUSALS = ['FORBIDDEN', 'NOT_FOUND', 'INVALID_INPUT', 'WRONG_STATUS'];

type Field = GraphQLField<unknown, unknown>;

/** A selected field, or without `key` an inline fragment. */
interface Selected {
  key?: string;
  head: string;
  isNonNull?: boolean;
  isHub?: boolean;
  inner?: Selected[];
}

const fieldsOf = (type: GraphQLNamedType): Field[] =>
  isObjectType(type) || isInterfaceType(type) ? Object.values(type.getFields()) : [];

const formsOf = (type: GraphQLNamedType) =>
  isInterfaceType(type) || isUnionType(type) ? SCHEMA.getPossibleTypes(type) : [];

/** The types that lie below this one, at any depth. */
export function typesBelow(type: GraphQLNamedType): Set<GraphQLNamedType> {
  const next = (from: GraphQLNamedType) => [
    ...formsOf(from),
    ...fieldsOf(from).map((field) => getNamedType(field.type)),
  ];
  const found = new Set(next(type));
  for (const one of found) next(one).forEach((below) => found.add(below));
  return found;
}

const ALL_TYPES = Object.values(SCHEMA.getTypeMap());
const BELOW = new Map(ALL_TYPES.map((type) => [type, typesBelow(type)]));
const isEndless = (type: GraphQLNamedType) =>
  [...BELOW.get(type)!].some((one) => BELOW.get(one)!.has(one));

/** The types with an id from which a query can go on for ever. Each is opened by a query of its own. */
export const HUBS = new Set(
  ALL_TYPES.filter(
    (type) =>
      fieldsOf(type).some(({ name, type: id }) => name === 'id' && isNonNullType(id)) &&
      isEndless(type),
  ),
);

/** Such as a typed config, which a study has in too many places for one query. */
const BULKY = new Set(ALL_TYPES.filter((type) => BELOW.get(type)!.size > 5 && !isEndless(type)));

/** Where a selection stands: inside how many pages, and after which fields that lead to a bulky type. */
interface Place {
  pages: number;
  taken: Set<Field>;
}

/** Of a hub, only what tells one view of it from another, and no field whose refusal bubbles. */
function glanceAt(type: GraphQLNamedType, place: Place): Selected[] {
  if (!HUBS.has(type)) return wholeOf(type, place);
  const isShown = (field: Field) =>
    field.name === 'id' || (isLeafType(field.type) && !COSTLY_FIELDS.includes(field.name));
  return fieldsOf(type)
    .filter(isShown)
    .map((field) => select(field, place));
}

function wholeOf(type: GraphQLNamedType, place: Place): Selected[] {
  const shared = fieldsOf(type);
  const forms = formsOf(type).map((form) => ({
    head: `... on ${form.name}`,
    inner: fieldsOf(form)
      .filter((field) => !shared.some(({ name }) => name === field.name))
      // Two forms may give one name to fields of different types.
      .map((field) => select(field, place, `${form.name}_${field.name}`)),
  }));
  const fresh = shared.filter((field) => !place.taken.has(field));
  return [...fresh.map((field) => select(field, place)), ...forms];
}

function select(field: Field, { pages, taken }: Place, key = field.name): Selected {
  const type = getNamedType(field.type);
  const isPage = field.args.some(({ name }) => name === 'first');
  if (BULKY.has(type)) taken.add(field);
  return {
    key,
    head: `${key}: ${field.name}${isPage ? `(first: ${PAGE_SIZES[pages] ?? 1})` : ''}`,
    isNonNull: isNonNullType(field.type),
    isHub: HUBS.has(type),
    inner: isLeafType(type) ? undefined : glanceAt(type, { pages: pages + Number(isPage), taken }),
  };
}

function halvesOf(selection: Selected[]): Selected[][] {
  const [only] = selection;
  if (selection.length === 1)
    return only!.inner ? halvesOf(only!.inner).map((inner) => [{ ...only!, inner }]) : [];
  const half = selection.length >> 1;
  return half === 0 ? [] : [selection.slice(0, half), selection.slice(half)];
}

function print(selection: Selected[]): string {
  const fields = selection.map(({ head, inner }) => (inner ? `${head} ${print(inner)}` : head));
  return `{ __typename ${fields.join(' ')} }`;
}

/** Leaves out the field at the path if its refusal takes its neighbours with it. */
function without(selection: Selected[], path: string[]): Selected[] {
  return selection.flatMap((one) => {
    if (one.key === undefined) return { ...one, inner: without(one.inner!, path) };
    if (one.key !== path[0]) return one;
    if (path.length === 1) return one.isNonNull ? [] : one;
    return { ...one, inner: without(one.inner!, path.slice(1)) };
  });
}

const valuesAt = (objects: any[], { key }: Selected): any[] =>
  key === undefined ? objects : objects.flatMap((object) => object[key] ?? []);

/** The hubs at the end of one trail. */
interface Group {
  trail: Selected[];
  hubs: any[];
}

function* hubsIn(trail: Selected[], selection: Selected[], objects: any[]): Generator<Group> {
  for (const one of selection.filter(({ inner }) => inner)) {
    const values = valuesAt(objects, one);
    if (one.isHub) yield { trail: [...trail, one], hubs: values };
    else if (values.length > 0) yield* hubsIn([...trail, one], one.inner!, values);
  }
}

/** Sends the root field's request, with the size of its page if it has one. */
type Ask = (select: Select, first?: number) => Promise<Outcome>;

/** The objects at the end of the trail, once no refusal hides a part of them. */
async function read(ask: Ask, trail: Selected[], selection: Selected[]): Promise<any[]> {
  const [top] = trail.reduceRight((inner, step) => [{ ...step, inner }], selection);
  const size = /first: (\d+)/.exec(top!.head)?.[1];
  const { code, text } = await ask(() => print(top!.inner!), size ? Number(size) : undefined);
  const halves = code === 'QUERY_TOO_COMPLEX' ? halvesOf(selection) : [];
  if (halves.length > 0)
    return (await Promise.all(halves.map((half) => read(ask, trail, half)))).flat();
  if (code === 'QUERY_TOO_COMPLEX' && trail.some(({ head }) => LONG_PAGE.test(head))) {
    // A field that is too dear for a whole page is read of its first item.
    const shortest = trail.map((step) => ({
      ...step,
      head: step.head.replace(LONG_PAGE, '(first: 1)'),
    }));
    return read(ask, shortest, selection);
  }
  const { data, errors = [] } = JSON.parse(text);
  const depth = trail.filter(({ key }) => key).length;
  let rest = selection;
  for (const { path = [], extensions, message } of errors) {
    if (!REFUSALS.includes(extensions.code)) throw new Error(`${message} In ${print([top!])}`);
    rest = without(rest, path.filter((key: unknown) => typeof key === 'string').slice(depth));
  }
  if (errors.length > 0 && print(rest) !== print(selection)) return read(ask, trail, rest);
  return trail.reduce(valuesAt, data ? [data] : []);
}

/**
 * One caller's crawls. It asks for every field of each hub that a root gives, and of each hub that
 * those lead to, unless it has already opened the same view of that one.
 */
export class Crawler {
  /** The types of which it has asked for every field. */
  readonly opened = new Set<string>();
  private readonly met = new Set<string>();

  /** Gives the first of the answers, all of which pass through `ask`. */
  async crawl(name: string, ask: Ask): Promise<Outcome> {
    const { root, field } = ROOT_FIELDS.get(name)!;
    const top = select(field, { pages: 0, taken: new Set() });
    if (!top.inner) return ask(() => '');
    let first: Outcome | undefined;
    const noting: Ask = async (...request) => {
      const outcome = await ask(...request);
      first ??= outcome;
      return outcome;
    };
    const values = await read(noting, [top], top.inner);
    const groups = top.isHub
      ? [{ trail: [top], hubs: values }]
      : [...hubsIn([top], top.inner, values)];
    // A mutation makes a new object each time that it is sent.
    const next = await this.open(ask, groups, (hub) => [
      name,
      root === 'mutation' ? hub.__typename : hub,
    ]);
    await this.open(ask, next, (hub) => hub);
    return first!;
  }

  /** Opens each new view by its shortest trail, and gives the hubs that they lead to. */
  private async open(ask: Ask, groups: Group[], viewOf: (hub: any) => unknown): Promise<Group[]> {
    const isNew = (hub: any) => this.met.size < this.met.add(JSON.stringify(viewOf(hub))).size;
    const openings = groups
      .toSorted((a, b) => a.trail.length - b.trail.length)
      .flatMap(({ trail, hubs }) =>
        [...new Set<string>(hubs.filter(isNew).map((hub) => hub.__typename))].map(async (name) => {
          this.opened.add(name);
          const pages = trail.filter(({ head }) => head.includes('(')).length;
          const selection = wholeOf(SCHEMA.getType(name)!, { pages, taken: new Set() });
          const into = [...trail, { head: `... on ${name}` }];
          return [...hubsIn(into, selection, await read(ask, into, selection))];
        }),
      );
    return (await Promise.all(openings)).flat();
  }
}
