import type { ApiClient } from './api-client.js';
import { DEMO_MATCH } from './rpg-inputs.js';
import { openSocket, RUN_UPDATED } from './socket-client.js';

/** Each resolves once the feed is open, and `all` then gives every status, and any error's code. */
export const FOLLOWERS = {
  async 'server-sent events'(origin: string, id: string, token?: string) {
    const response = await fetch(
      `${origin}/v1/matches/${id}/updates${token ? `?token=${token}` : ''}`,
    );
    const all = response
      .text()
      .then((text) =>
        [...text.matchAll(/^data: (.*)$/gm)]
          .map(([, data]) => JSON.parse(data!))
          .map(({ code, status }) => code ?? status),
      );
    return { all };
  },
  async 'graphql-ws'(origin: string, id: string, token?: string) {
    const results = openSocket(origin, token).iterate<any>({
      query: RUN_UPDATED,
      variables: { id },
    });
    const seen = [(await results.next()).value.data.runUpdated.status];
    const readRest = async () => {
      for await (const { data } of results) seen.push(data.runUpdated.status);
    };
    const all = readRest().then(
      () => seen,
      (error) => [...seen, error[0]?.extensions.code ?? error.code],
    );
    return { all };
  },
};

/** The id of an experiment that is paused, and so ends only when the test says so. */
export async function heldRun(api: ApiClient): Promise<string> {
  const { id } = await api.post('/v1/experiments', { ...DEMO_MATCH, trials: 10_000_000 });
  await api.post(`/v1/experiments/${id}/pause`);
  return id;
}

export async function drain<Run>(runs: AsyncIterable<Run>): Promise<Run[]> {
  const seen = [];
  for await (const run of runs) seen.push(run);
  return seen;
}
