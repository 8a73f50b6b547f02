import { jest } from '@jest/globals';
import type { RunView } from '../life-cycle/model/run.shapes.js';
import type { NoticeListener } from '../life-cycle/store/run-journal.js';
import { RECHECK_MILLISECONDS } from './feed.js';
import { MAX_BACKLOG, NewsFeed } from './news-feed.js';

/** A feed past its first message, over runs of 10 kB that have all completed. */
async function openFeed() {
  let listener!: NoticeListener;
  const state = { isRevoked: false, isOpen: true, loaded: 0 };
  const feed = new NewsFeed({
    listen(given) {
      listener = given;
      return () => (state.isOpen = false);
    },
    async checkCredential() {
      if (state.isRevoked) throw new Error('Revoked.');
    },
    sift: async (ids) => ids.map((id) => ({ id, bytes: 10_000 })),
    async load(sizes) {
      state.loaded += sizes.length;
      return sizes.map(({ id }) => ({ id, status: 'COMPLETED' }) as RunView);
    },
  });
  const next = async () => (await feed.next()).value;
  const tell = (runIds: string[], haveEnded = true) =>
    listener({ workspaceId: 'w', kind: 'match', haveEnded, runIds });
  listener(null);
  await next();
  return { feed, state, next, tell };
}

const ids = (count: number) => Array.from({ length: count }, (_, place) => `run-${place}`);

afterEach(() => jest.useRealTimers());

test('it loads only a few runs ahead of its reader', async () => {
  const { next, tell, state } = await openFeed();
  tell(ids(MAX_BACKLOG));

  expect(await next()).toMatchObject({ type: 'FINISHED', run: { id: 'run-0' } });
  expect(state.loaded).toBeLessThan(10);
});

test('a reader that falls too far behind starts afresh', async () => {
  const { next, tell } = await openFeed();
  tell(ids(MAX_BACKLOG + 1));
  expect(await next()).toEqual({ type: 'RESET', run: null });
  tell(['fresh']);

  expect((await next()).run.id).toBe('fresh');
});

test('a run that ended before it was told of comes once', async () => {
  const { next, tell } = await openFeed();
  tell(['quick'], false);
  const first = next();
  await new Promise(setImmediate);
  tell(['quick', 'last']);

  expect([await first, await next()]).toMatchObject([
    { type: 'FINISHED', run: { id: 'quick' } },
    { run: { id: 'last' } },
  ]);
});

test('a quiet feed ends once its credential no longer holds', async () => {
  jest.useFakeTimers();
  const { next, state } = await openFeed();
  state.isRevoked = true;
  const ended = next().catch(String);
  await jest.advanceTimersByTimeAsync(RECHECK_MILLISECONDS);

  expect([await ended, state.isOpen]).toEqual(['Error: Revoked.', false]);
});

test('a waiting reader is told that the server is stopping', async () => {
  const { feed, next } = await openFeed();
  const ended = next();
  feed.stop();

  await expect(ended).rejects.toMatchObject({ code: 'UNAVAILABLE' });
});
