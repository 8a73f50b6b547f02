import createClient from 'openapi-fetch';
import type { paths } from './schema.js';
import { ScrimmageError } from './scrimmage-error.js';
import type { ScrimmageClient } from './types.js';

export interface ClientOptions {
  /** Such as `http://127.0.0.1:3000`. */
  baseUrl: string;
  /** An API key, or the token of a link. An open server needs none. */
  key?: string;
  /** Sends the requests in place of the global `fetch`. */
  fetch?: (request: Request) => Promise<Response>;
}

export function createScrimmageClient({ baseUrl, key, fetch }: ClientOptions): ScrimmageClient {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  return createClient<paths>({ baseUrl, headers, ...(fetch && { fetch }) });
}

interface Answer<Data> {
  data?: Data;
  error?: unknown;
  response: Response;
}

/** Gives a request's data, or throws a `ScrimmageError`. */
export async function unwrap<Data>(request: Promise<Answer<Data>>): Promise<Data> {
  const { data, error, response } = await request;
  if (!response.ok) throw ScrimmageError.of(error, response);
  return data as Data;
}

/** Gives every item of a list. `requestPage` must send its argument as the list's `after`. */
export async function allItems<Item>(
  requestPage: (after?: string) => Promise<Answer<{ items: Item[]; nextCursor?: string | null }>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let after: string | undefined;
  do {
    const page = await unwrap(requestPage(after));
    items.push(...page.items);
    after = page.nextCursor ?? undefined;
  } while (after !== undefined);
  return items;
}
