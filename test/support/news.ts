import { createScrimmageClient, followRunNews } from '../../src/client/index.js';
import { openSocket } from './socket-client.js';

const SUBSCRIPTION = `subscription ($kind: String, $game: String, $ownerId: ID, $leagueId: ID) {
  runNews(kind: $kind, game: $game, ownerId: $ownerId, leagueId: $leagueId) { type run { id status } } }`;

/** A feed of news, past its first `RESET`. */
export interface OpenNews {
  /** The next message, or the error that ended the feed as `{ code }`. */
  next(): Promise<any>;
  /** The messages up to the one that tells of this run's end, and that one. */
  through(runId: string): Promise<any[]>;
}

type Transport = (origin: string, key: string, filter: any, signal: AbortSignal) => () => any;

const TRANSPORTS: Record<string, Transport> = {
  'server-sent events'(baseUrl, key, filter, signal) {
    const client = createScrimmageClient({ baseUrl, key });
    const news = followRunNews(client, filter, { signal, maxReconnects: 0 });
    return () =>
      news.next().then(
        ({ value }) => value,
        ({ code }) => ({ code }),
      );
  },
  'graphql-ws'(origin, key, variables, signal) {
    const socket = openSocket(origin, key);
    signal.addEventListener('abort', () => void socket.dispose());
    const results = socket.iterate<any>({ query: SUBSCRIPTION, variables });
    const refusal = (errors: any) => ({ code: errors[0]?.extensions.code ?? errors.code });
    return () =>
      results
        .next()
        .then(({ value }) => (value.errors ? refusal(value.errors) : value.data.runNews), refusal);
  },
};

export const NEWS_TRANSPORTS = Object.keys(TRANSPORTS);

/** Gives a function that opens a feed, which is closed at the end of its test. */
export function useNews(server: { api: { origin: string } }, transport = NEWS_TRANSPORTS[0]!) {
  let closer: AbortController;
  beforeEach(() => void (closer = new AbortController()));
  afterEach(() => closer.abort());
  return async (key: string, filter: object = {}): Promise<OpenNews> => {
    const next = TRANSPORTS[transport]!(server.api.origin, key, filter, closer.signal);
    expect(await next()).toEqual({ type: 'RESET', run: null });
    return {
      next,
      async through(runId) {
        const seen = [];
        for (;;) {
          const message = await next();
          if (message.code) throw new Error(`The feed ended with ${message.code}.`);
          seen.push(message);
          if (message.type === 'FINISHED' && message.run.id === runId) return seen;
        }
      },
    };
  };
}

export const finishedIn = (news: any[]): string[] =>
  news.filter(({ type }) => type === 'FINISHED').map(({ run }) => run.id);
