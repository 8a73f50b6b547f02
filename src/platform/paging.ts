import type { SelectQueryBuilder } from 'typeorm';
import { integer, object, outputShape, text } from '../engine/input/fields.js';
import { InvalidInput } from '../engine/input/invalid-input.js';
import { isId } from './ids.js';
import { Arguments, classOf, given, type ShapeClass } from './shapes/shape.js';

export const DEFAULT_PAGE_SIZE = 100;
export const MAX_PAGE_SIZE = 1000;
/** What a large item of a list takes, such as a team of 30. */
export const ITEM_BYTES = 4096;

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

@Arguments()
export class PageArguments extends given({
  first: integer('The most items to return.', {
    min: 1,
    max: MAX_PAGE_SIZE,
    default: DEFAULT_PAGE_SIZE,
  }),
  after: text('The `nextCursor` of the page before.', { optional: true, min: 1, max: 100 }),
}) {}

const pageShapes = new WeakMap<ShapeClass, ShapeClass>();

/** The one shape of a page of items, named after them. */
export function pageOf(itemName: string, item: ShapeClass): ShapeClass {
  if (!pageShapes.has(item)) pageShapes.set(item, newPageShape(itemName, item));
  return pageShapes.get(item)!;
}

function newPageShape(itemName: string, item: ShapeClass): ShapeClass {
  return classOf(
    outputShape(`${itemName}Page`, `One page of a list of ${itemName} items.`, {
      items: object('The items of this page.', item, { list: true }),
      nextCursor: text('Pass it as `after` for the next page. Null at the end.', {
        optional: true,
      }),
    }),
  );
}

/** A page from up to `size` + 1 items: the extra one only shows that the list goes on. */
export function cutPage<Item>(
  items: Item[],
  size: number,
  cursorOf: (item: Item) => string | number,
): Page<Item> {
  const last = items.length > size ? items[size - 1] : undefined;
  return {
    items: items.slice(0, size),
    nextCursor: last === undefined ? null : String(cursorOf(last)),
  };
}

/** Pages a query, newest row first. A page costs the same however deep in the list it lies. */
export async function newestFirst<Row extends { id: string }>(
  query: SelectQueryBuilder<Row>,
  paging: PageArguments,
): Promise<Page<Row>> {
  const rows = await newestRows(query, paging).getMany();
  return cutPage(rows, paging.first ?? DEFAULT_PAGE_SIZE, (row) => row.id);
}

/** Narrows a query to the rows of a page, and the one more that `cutPage` needs. */
export function newestRows<Row extends { id: string }>(
  query: SelectQueryBuilder<Row>,
  { first = DEFAULT_PAGE_SIZE, after }: PageArguments,
  idColumn = `${query.alias}.id`,
): SelectQueryBuilder<Row> {
  if (after !== undefined) {
    if (!isId(after)) throw badCursor();
    query.andWhere(`${idColumn} < :after`, { after });
  }
  return query.orderBy(idColumn, 'DESC').limit(first + 1);
}

/** The position after which a list that is paged by position goes on; −1 for its start. */
export function positionAfter({ after }: PageArguments): number {
  if (after === undefined) return -1;
  if (!/^\d{1,9}$/.test(after)) throw badCursor();
  return Number(after);
}

/** Pages a list that is already in memory. */
export function pageInMemory<Item>(items: readonly Item[], paging: PageArguments): Page<Item> {
  const start = positionAfter(paging) + 1;
  const size = paging.first ?? DEFAULT_PAGE_SIZE;
  return cutPage(items.slice(start), size, () => start + size - 1);
}

/** Every item of a paged list. */
export async function allPages<Item>(
  read: (paging: PageArguments) => Promise<Page<Item>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let after: string | undefined;
  do {
    const page = await read({ first: MAX_PAGE_SIZE, after });
    items.push(...page.items);
    after = page.nextCursor ?? undefined;
  } while (after !== undefined);
  return items;
}

export function badCursor(): InvalidInput {
  return InvalidInput.at('after', 'Must be a nextCursor that this list returned.');
}
