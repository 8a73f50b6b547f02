import { moments } from '../../src/engine/log/playback.js';
import { readReplayFile } from '../../src/engine/log/replay-file.js';
import { chunkStorer } from '../../src/matches/logs/stored-chunk.js';
import { DEMO_MATCH, party, rpgMatch } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { ON_POSTGRES } from '../support/test-database.js';

const server = useSharedServer();
const { api } = server;

const replayOf = async (id: string) =>
  readReplayFile(JSON.stringify(await api.get(`/v1/matches/${id}/replay`)));

describe('a log of several chunks', () => {
  let id: string;
  let events: any[];
  let frames: any[];
  const list = (query: string) => api.all(`/v1/matches/${id}/${query}`);

  beforeAll(async () => {
    const side = party('FIGHTER', 'BARD');
    const rules = { maxActions: 1200, classOverrides: [{ class: 'FIGHTER', strength: 1 }] };
    ({ id } = await api.play(rpgMatch(side, side, rules, { seed: 'long' })));
    const { chunks } = await replayOf(id);
    const played = [...moments(chunks)];
    expect(chunks.map(({ firstTick }) => firstTick)).toEqual([0, 512, 1024]);
    events = played.flatMap((moment) => moment.events);
    frames = played.map(({ frame }) => frame);
  });

  test.each<[string, (event: any) => boolean]>([
    ['', () => true],
    ['first=511', () => true],
    ['first=1&fromTick=510&toTick=513', ({ tick }) => tick >= 510 && tick <= 513],
    ['type=SONG,MATCH_ENDED', ({ type }) => type !== 'STRIKE'],
    [
      'type=SONG&type=STRIKE&fromTick=1024',
      ({ type, tick }) => type !== 'MATCH_ENDED' && tick >= 1024,
    ],
    ['entrant=away-1', ({ actor, target }) => [actor, target].includes('away-1')],
    ['fromTick=1201', () => false],
  ])('lists events?%s', async (query, isWanted) => {
    expect(await list(`events?${query}`)).toEqual(events.filter(isWanted));
  });

  test.each([
    [0, 1200, 1, 512],
    [510, 514, 1, 1],
    [3, 1100, 7, 73],
    [0, 5000, 1100, 1],
    [1200, 1200, 5, 1],
    [1201, 1300, 1, 1],
  ])('lists frames from %i to %i, step %i, %i a page', async (from, to, step, first) => {
    expect(await list(`frames?fromTick=${from}&toTick=${to}&step=${step}&first=${first}`)).toEqual(
      frames.filter(({ tick }) => tick >= from && tick <= to && (tick - from) % step === 0),
    );
  });

  test('gives typed events, frames and the transcript over GraphQL', async () => {
    const { match } = await api.graphql(`{ match(id: "${id}") {
      events(fromTick: 511, toTick: 530) { items {
        sequence tick type text
        ... on RpgStrikeEvent { actor target damage health inspired }
        ... on RpgSongEvent { actor side }
      } }
      last: events(type: ["MATCH_ENDED"]) { items { ... on MatchEndedEvent { winner reason } } }
      frames(fromTick: 500, step: 20, first: 2) { items {
        tick homeScore awayScore entities { id kind side x y heading activity stats { name value max } }
      } }
      transcript
      replay
    } }`);

    expect(match.events.items).toEqual(events.filter(({ tick }) => tick >= 511 && tick <= 530));
    expect(match.last.items).toEqual([{ winner: null, reason: 'TIME_LIMIT' }]);
    expect(match.frames.items).toEqual([frames[500], frames[520]]);
    expect(match.transcript).toBe(await api.get(`/v1/matches/${id}/transcript`));
    expect(readReplayFile(match.replay)).toEqual(await replayOf(id));
  });

  test.each([
    ['transcript?highlights=maybe', 'highlights', /true or false/],
    ['events?type=GOAL', 'type', /no event of rpg/],
    ['events?entrant=home-9', 'entrant', /"home-9" is not in this match/],
    ['events?entrant=STRIKE', 'entrant', /not in this match/],
    ['events?after=-1', 'after', /nextCursor/],
    ['frames?fromTick=5&toTick=4', 'toTick', /less than fromTick/],
    ['frames?step=0', 'step', /from 1 to/],
  ])('refuses %s', async (query, path, cause) => {
    const { body } = await api.send('GET', `/v1/matches/${id}/${query}`);

    expect(body.errors).toEqual([{ path, message: expect.stringMatching(cause) }]);
  });
});

test('the transcript is plain text with every event, and the file is a download', async () => {
  const url = `/v1/matches/${(await api.play(DEMO_MATCH)).id}`;
  const { headers, body } = await api.send('GET', `${url}/transcript`);

  expect(headers.get('content-type')).toBe('text/plain; charset=utf-8');
  for (const { text } of await api.all(`${url}/events`)) expect(body).toContain(text);
  expect((await api.send('GET', `${url}/replay`)).headers.get('content-disposition')).toMatch(
    /^attachment/,
  );
});

test('both APIs give the highlights, as clips and as a short transcript', async () => {
  const side = party('FIGHTER', 'MAGE', 'MAGE');
  const { id } = await api.play(rpgMatch(side, side, undefined, { seed: 'clips' }));
  const url = `/v1/matches/${id}`;
  const { clips } = await api.get(`${url}/highlights`);
  const short = await api.send('GET', `${url}/transcript?highlights=true`);
  const { match } = await api.graphql(`{ match(id: "${id}") {
    highlights { clips {
      fromTick toTick homeScore awayScore text event { tick ... on RpgDeathEvent { target } }
    } }
    transcript(highlights: true)
  } }`);

  expect(clips.length).toBeGreaterThan(1);
  expect(clips).toMatchObject(match.highlights.clips);
  expect(match.highlights.clips.at(-1).event.target).toMatch(/^(home|away)-\d$/);
  expect(short.headers.get('content-type')).toBe('text/plain; charset=utf-8');
  expect(short.body).toBe(match.transcript);
  expect(short.body.trim().split('\n').slice(2)).toEqual(
    clips.map(({ event, text }: any) => `Round ${Math.ceil(event.tick / 2)}  ${text}`),
  );
  // As in 1.0.0, a parameter that the transcript does not know is no error.
  expect(await api.get(`${url}/transcript?highlights=false&cachebuster=1`)).toBe(
    await api.get(`${url}/transcript`),
  );
});

describe('verify', () => {
  const verify = (id: string) => api.post(`/v1/matches/${id}/verify`);
  const storeEvents = (id: string, bytes: Uint8Array) => {
    const hex = Buffer.from(bytes).toString('hex');
    const literal = ON_POSTGRES ? `decode('${hex}', 'hex')` : `x'${hex}'`;
    return server.database.sql(`UPDATE log_chunks SET events = ${literal} WHERE "runId" = '${id}'`);
  };

  test('accepts a true log, then names the event that was changed', async () => {
    const { id, result } = await api.play(DEMO_MATCH);
    expect(await verify(id)).toMatchObject({
      verified: true,
      logHash: result.logHash,
      firstDifference: null,
    });
    const { chunks } = await replayOf(id);
    const simulated = { ...chunks[0]!.events[3]! };
    Object.assign(chunks[0]!.events[3]!, { actor: 'away-9' });
    await storeEvents(id, chunkStorer()(chunks[0]!).events);
    const { verifyMatch } = await api.graphql(`mutation { verifyMatch(id: "${id}") {
      verified reason message logHash firstDifference { tick sequence stored simulated }
    } }`);

    expect(verifyMatch).toMatchObject({
      verified: false,
      reason: 'EVENT_DIFFERS',
      firstDifference: { sequence: 3, tick: simulated.tick, stored: { actor: 'away-9' } },
    });
    expect(await verify(id)).toEqual(verifyMatch);
  });

  test('tells a damaged log', async () => {
    const { id } = await api.play(DEMO_MATCH);
    await storeEvents(id, Buffer.from('rubbish'));

    expect(await verify(id)).toMatchObject({ verified: false, reason: 'LOG_DAMAGED' });
  });

  test('tells rules that are no longer at hand, and the match still plays back', async () => {
    const { id, result } = await api.play(DEMO_MATCH);
    await server.database.sql(`UPDATE runs SET "rulesVersion" = 999 WHERE id = '${id}'`);

    expect(await verify(id)).toMatchObject({
      verified: false,
      reason: 'RULES_VERSION_UNAVAILABLE',
    });
    expect(await api.all(`/v1/matches/${id}/frames`)).toHaveLength(result.ticks + 1);
  });
});
