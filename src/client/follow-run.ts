import { unwrap } from './client.js';
import { messagesOf, type FollowOptions } from './event-stream.js';
import type { operations } from './schema.js';
import type { Runs, Schemas, ScrimmageClient } from './types.js';

const ENDED_STATUSES: readonly Schemas['RunStatus'][] = ['COMPLETED', 'FAILED', 'CANCELLED'];

export type RunNewsFilter = NonNullable<operations['runNews']['parameters']['query']>;

/** `RESET` comes first, and again whenever something may have been missed: read your lists then. */
export type RunNews<Run = Runs[keyof Runs]> =
  { type: 'RESET'; run: null } | { type: 'CREATED' | 'FINISHED'; run: Run };

interface RunsByKind {
  match: Runs['matches'];
  experiment: Runs['experiments'];
  search: Runs['searches'];
  tournament: Runs['tournaments'];
}

export function hasEnded({ status }: { status: Schemas['RunStatus'] }): boolean {
  return ENDED_STATUSES.includes(status);
}

/**
 * Gives a run as it stands, then again at each change, until it has ended.
 * It outlasts a restart of the server.
 */
export async function* followRun<Kind extends keyof Runs>(
  client: ScrimmageClient,
  kind: Kind,
  id: string,
  options: FollowOptions = {},
): AsyncGenerator<Runs[Kind], void> {
  const route: `/v1/${keyof Runs}/{id}/updates` = `/v1/${kind}/{id}/updates`;
  const { signal } = options;
  const runs = messagesOf<Runs[Kind]>(
    () => unwrap(client.GET(route, { params: { path: { id } }, parseAs: 'stream', signal })),
    options,
  );
  for await (const run of runs) {
    yield run;
    if (hasEnded(run)) return;
  }
}

/**
 * Gives each new and each finished run that the client may see, until the loop is left. It outlasts
 * a restart of the server, and throws once the client's key or token no longer holds.
 */
export function followRunNews<Kind extends keyof RunsByKind = keyof RunsByKind>(
  client: ScrimmageClient,
  query: RunNewsFilter & { kind?: Kind } = {},
  options: FollowOptions = {},
): AsyncGenerator<RunNews<RunsByKind[Kind]>, void> {
  const { signal } = options;
  return messagesOf(
    () => unwrap(client.GET('/v1/runs/news', { params: { query }, parseAs: 'stream', signal })),
    options,
  );
}
