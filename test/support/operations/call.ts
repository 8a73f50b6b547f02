import type { ApiClient } from '../api-client.js';
import { askOverSocket } from '../socket-client.js';
import { documentOf, ROOT_FIELDS, type Select } from './contracts.js';
import { withOwnUrl } from './receiver.js';
import { CODE } from './samples.js';
import { KINDS, OPERATIONS, RUN_KINDS, type Ids, type Operation } from './table.js';

const SILENT_PROGRAM = {
  name: 'Idle',
  game: 'rpg',
  language: 'python',
  source: 'def decide(s): pass',
};

export interface Request {
  id?: unknown;
  input?: unknown;
  query?: object;
}

/** `code` is OK, or the error's. */
export interface Outcome {
  code: string;
  text: string;
}

export interface Entrance extends Operation {
  name: string;
  changesNothing: boolean;
  /** Whether it answers with server-sent events, or is a subscription. */
  isFeed: boolean;
  call(
    api: ApiClient,
    key: string | undefined,
    request: Request,
    select?: Select,
  ): Promise<Outcome>;
}

/** Each operation once for each API that has it. */
export const ENTRANCES: Entrance[] = OPERATIONS.flatMap((operation) =>
  [
    { name: operation.route, send: callRoute },
    { name: operation.field, send: callField },
  ].flatMap(({ name, send }) =>
    name === undefined
      ? []
      : { ...operation, ...natureOf(operation), name, call: send.bind(null, name) },
  ),
);

const FEED_ROUTES = new Set(ENTRANCES.filter(({ isFeed }) => isFeed).map(({ route }) => route));

function natureOf({ route, field, effect }: Operation) {
  const root = ROOT_FIELDS.get(field ?? '')?.root;
  const reads = root ? root !== 'mutation' : route!.startsWith('GET');
  return { changesNothing: reads || effect === 'changes nothing', isFeed: root === 'subscription' };
}

export function samplesOf({ target, inputs, queries }: Operation, ids: Ids): Request[] {
  const id = target && ids[target];
  return (
    inputs?.(ids).map((input) => ({ id, input })) ??
    queries?.(ids).map((query) => ({ id, query })) ?? [{ id }]
  );
}

/** The request once for each place where it has one of the ids, with that place left open. */
export function* withOneIdOpen(request: Request, ids: Ids) {
  const text = JSON.stringify(request);
  for (const [kind, id] of Object.entries(ids)) {
    for (const { index } of text.matchAll(new RegExp(id, 'g'))) {
      const fill = (other: string): Request =>
        JSON.parse(text.slice(0, index) + other + text.slice(index + id.length));
      yield { kind, fill };
    }
  }
}

/** Makes a thing of the kind. A run has ended by then, and a league has the user as a member. */
export async function make(api: ApiClient, kind: string, ids: Ids, more = {}): Promise<string> {
  if (kind === 'workspaces') return (await api.post('/v1/workspaces', { name: 'Spare' })).id;
  const wait = RUN_KINDS.has(kind) ? '?wait=30' : '';
  const { id } = await api.post(`/v1/${kind}${wait}`, { ...KINDS.get(kind)!(ids)[0], ...more });
  if (kind === 'leagues') await api.post(`/v1/leagues/${id}/members`, { userIds: [ids.users] });
  return id;
}

/** Whether a call needs a target of its own, because it may change or delete it. */
export function usesUpTarget({ target, changesNothing, effect }: Entrance): boolean {
  return target !== undefined && !changesNothing && effect !== 'keeps its target';
}

/** The teams and the program that the samples need for the other games. */
export async function makeSpares(api: ApiClient): Promise<Ids> {
  const team = async (game: object) => (await api.post('/v1/teams', { name: 'Club', game })).id;
  return {
    flagTeam: await team({ captureTheFlag: { size: 6 } }),
    tagTeam: await team({ turboTag: { size: 5 } }),
    rpgProgram: (await api.post('/v1/programs', SILENT_PROGRAM)).id,
  };
}

/** Makes one thing of each kind. */
export async function furnish(api: ApiClient, workspace: string): Promise<Ids> {
  const ids: Ids = { workspace, workspaces: workspace, ...(await makeSpares(api)) };
  for (const kind of KINDS.keys()) ids[kind] = await make(api, kind, ids);
  ids.delivery = (await api.post(`/v1/webhooks/${ids.webhooks}/ping`)).id;
  ids.userToken = (await api.post(`/v1/users/${ids.users}/tokens`, {})).id;
  const entry = {
    userId: ids.users,
    game: { battleBots: { entrant: { programId: ids.programs } } },
  };
  ids.entry = (await api.post(`/v1/leagues/${ids.leagues}/entries`, entry)).id;
  return ids;
}

/** The kinds that a user can make. */
export const USERS_KINDS = [...KINDS.keys()].filter((kind) =>
  OPERATIONS.some(({ route, allows }) => route === `POST /v1/${kind}` && allows.includes('USER')),
);

/** Gives the ids, with a user's own in place of each that it can make. It must be in the league. */
export async function furnishUser(api: ApiClient, common: Ids, more = {}): Promise<Ids> {
  const ids: Ids = { ...common, ...(await makeSpares(api)), users: (await api.get('/v1/me')).id };
  for (const kind of USERS_KINDS) ids[kind] = await make(api, kind, ids, more);
  const game = { battleBots: { entrant: { program: CODE } } };
  ids.entry = (await api.post(`/v1/leagues/${ids.leagues}/entries`, { game })).id;
  return ids;
}

/** A workspace has room for only a few webhooks. */
export async function deleteSpareWebhooks(api: ApiClient, ids: Ids): Promise<void> {
  for (const { id } of await api.all('/v1/webhooks')) {
    if (id !== ids.webhooks) await api.delete(`/v1/webhooks/${id}`);
  }
}

/** Leaves no webhook or unfinished study of the entrance's to slow down or refuse later calls. */
export async function tidyAfter({ route }: Entrance, manager: ApiClient, ids: Ids): Promise<void> {
  const kind = /^POST \/v1\/(\w+)$/.exec(route ?? '')?.[1] ?? '';
  if (route?.includes('/webhooks')) await deleteSpareWebhooks(manager, ids);
  if (!RUN_KINDS.has(kind)) return;
  const { items } = await manager.get(`/v1/${kind}?first=50`);
  const unfinished = items.filter(({ status }: any) => ['QUEUED', 'RUNNING'].includes(status));
  await Promise.all(
    unfinished.map(({ id }: any) => manager.send('POST', `/v1/${kind}/${id}/cancel`)),
  );
}

const asText = (value: unknown) =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

/** The path and query string of a request to the route. */
export function addressOf(route: string, { id, query = {} }: Request): string {
  const template = route.split(' ')[1]!;
  const values = new Map<string, unknown>(
    Object.entries({ ...(id !== undefined && { id }), ...query }),
  );
  const path = template.replace(/\{(\w+)\}/g, (_whole, name: string) => {
    const value = asText(values.get(name));
    values.delete(name);
    return encodeURIComponent(value.toWellFormed());
  });
  const search = new URLSearchParams(
    [...values].map(([name, value]): [string, string] => [name, asText(value)]),
  );
  return `${path}?${search}`;
}

async function callRoute(
  route: string,
  api: ApiClient,
  key: string | undefined,
  request: Request,
): Promise<Outcome> {
  const client = key === undefined ? api : api.withKey(key);
  const { status, body } = await client.send(
    route.split(' ')[0]!,
    addressOf(route, request),
    JSON.stringify(withOwnUrl(request.input)),
    FEED_ROUTES.has(route),
  );
  return { code: status < 300 ? 'OK' : (body.code ?? `HTTP ${status}`), text: asText(body) };
}

async function callField(
  name: string,
  api: ApiClient,
  key: string | undefined,
  { id, input, query }: Request,
  select?: Select,
): Promise<Outcome> {
  const document = documentOf(name, select);
  const variables = { id, input: withOwnUrl(input), ...query };
  const client = key === undefined ? api : api.withKey(key);
  const answer =
    ROOT_FIELDS.get(name)!.root === 'subscription'
      ? await askOverSocket(api.origin, key, document, variables)
      : (await client.send('POST', '/graphql', { query: document, variables })).body;
  const code =
    answer.closedWith === 4403
      ? 'UNAUTHENTICATED'
      : (answer.errors?.[0].extensions.code ?? (answer.data ? 'OK' : 'NO_ANSWER'));
  return { code, text: asText(answer) };
}
