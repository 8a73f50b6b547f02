import type { ApiClient } from '../api-client.js';
import { askOverSocket } from '../socket-client.js';
import { documentOf, ROOT_FIELDS } from './contracts.js';
import { withOwnUrl } from './receiver.js';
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
  call(api: ApiClient, key: string | undefined, request: Request): Promise<Outcome>;
}

/** Each operation once for each API that has it. */
export const ENTRANCES: Entrance[] = OPERATIONS.flatMap((operation) =>
  [
    { name: operation.route, send: callRoute },
    { name: operation.field, send: callField },
  ].flatMap(({ name, send }) =>
    name === undefined ? [] : { ...operation, name, call: send.bind(null, name) },
  ),
);

export function samplesOf({ target, inputs, queries }: Operation, ids: Ids): Request[] {
  const id = target && ids[target];
  return (
    inputs?.(ids).map((input) => ({ id, input })) ??
    queries?.(ids).map((query) => ({ id, query })) ?? [{ id }]
  );
}

/** Makes a thing of the kind. A run has ended by then, and a league has the user as a member. */
export async function make(api: ApiClient, kind: string, ids: Ids): Promise<string> {
  if (kind === 'workspaces') return (await api.post('/v1/workspaces', { name: 'Spare' })).id;
  const wait = RUN_KINDS.has(kind) ? '?wait=30' : '';
  const { id } = await api.post(`/v1/${kind}${wait}`, KINDS.get(kind)!(ids)[0]);
  if (kind === 'leagues') await api.post(`/v1/leagues/${id}/members`, { userIds: [ids.users] });
  return id;
}

/** Makes one thing of each kind. */
export async function furnish(api: ApiClient, workspace: string): Promise<Ids> {
  const team = async (game: object) => (await api.post('/v1/teams', { name: 'Club', game })).id;
  const ids: Ids = {
    workspace,
    workspaces: workspace,
    flagTeam: await team({ captureTheFlag: { size: 6 } }),
    tagTeam: await team({ turboTag: { size: 5 } }),
    rpgProgram: (await api.post('/v1/programs', SILENT_PROGRAM)).id,
  };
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

/** A workspace has room for only a few webhooks. */
export async function deleteSpareWebhooks(api: ApiClient, ids: Ids): Promise<void> {
  for (const { id } of await api.all('/v1/webhooks')) {
    if (id !== ids.webhooks) await api.delete(`/v1/webhooks/${id}`);
  }
}

const asText = (value: unknown) =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

async function callRoute(
  route: string,
  api: ApiClient,
  key: string | undefined,
  { id, input, query = {} }: Request,
): Promise<Outcome> {
  const [method, template] = route.split(' ') as [string, string];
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
  const client = key === undefined ? api : api.withKey(key);
  const { status, body } = await client.send(
    method,
    `${path}?${search}`,
    JSON.stringify(withOwnUrl(input)),
  );
  return { code: status < 300 ? 'OK' : (body.code ?? `HTTP ${status}`), text: asText(body) };
}

async function callField(
  name: string,
  api: ApiClient,
  key: string | undefined,
  { id, input, query }: Request,
): Promise<Outcome> {
  const variables = { id, input: withOwnUrl(input), ...query };
  const client = key === undefined ? api : api.withKey(key);
  const answer =
    ROOT_FIELDS.get(name)!.root === 'subscription'
      ? await askOverSocket(api.origin, key, documentOf(name), variables)
      : (await client.send('POST', '/graphql', { query: documentOf(name), variables })).body;
  const code =
    answer.closedWith === 4403
      ? 'UNAUTHENTICATED'
      : (answer.errors?.[0].extensions.code ?? (answer.data ? 'OK' : 'NO_ANSWER'));
  return { code, text: asText(answer) };
}
