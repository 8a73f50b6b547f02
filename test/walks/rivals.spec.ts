// What users, SUBMIT keys and links can get of another's, at each entrance that lets them in.
import { getNamedType, isInputObjectType, isObjectType } from 'graphql';
import { isRecord } from '../../src/engine/input/json.js';
import { GAMES } from '../../src/games/registry.js';
import { newId } from '../../src/platform/ids.js';
import { useDeployment } from '../support/deployment.js';
import {
  ENTRANCES,
  make,
  samplesOf,
  tidyAfter,
  USERS_KINDS,
  usesUpTarget,
  withOneIdOpen,
  type Entrance,
  type Outcome,
  type Request,
} from '../support/operations/call.js';
import { ROOT_FIELDS, SCHEMA, SHALLOW, type Select } from '../support/operations/contracts.js';
import { Crawler, HUBS, typesBelow } from '../support/operations/crawl.js';
import { FEEDS, openFeed, readThrough } from '../support/operations/feeds.js';
import {
  hush,
  LISTED,
  stageRivalry,
  WATCHERS,
  type Rivalry,
  type Watcher,
} from '../support/operations/rivalry.js';
import { BRIEF } from '../support/operations/samples.js';
import { RUN_KINDS, type Ids } from '../support/operations/table.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { ADMIN_KEY } from '../support/workspaces.js';

const deployment = useDeployment({
  ADMIN_KEY,
  WEBHOOK_ALLOW_LIST: '127.0.0.1',
  USER_REQUESTS_PER_MINUTE: '60000',
  MAX_USER_FEEDS: '100',
});
const { api } = deployment;
const teacher = api.withKey(ADMIN_KEY);
const ALL_WATCHERS = Object.keys(WATCHERS) as Watcher[];

/** What a user sees of another's thing, there or on a leaderboard. */
const PUBLIC_FIELDS = [
  ...['__typename', 'id', 'savedId', 'name', 'game', 'color', 'owner', 'ownerId', 'withheld'],
  ...['record', 'victories', 'defeats', 'rating', 'matches', 'createdAt', 'updatedAt'],
  ...['rank', 'division', 'ratedRecord', 'bot', 'team'],
];

/** The kind that each optional id of a filter or an input names. */
const KIND_BY_NAME: Record<string, string> = {
  ownerId: 'users',
  userId: 'users',
  memberId: 'users',
  leagueId: 'leagues',
  entryId: 'entry',
  parentId: 'tournaments',
  entrant: 'bots',
  chassisId: 'chassis',
  weaponId: 'weapons',
  programId: 'programs',
};

let stage: Rivalry;
let belongings: unknown[];
const secrets = new Map<Watcher, RegExp>();
const crawlers = new Map(ALL_WATCHERS.map((watcher) => [watcher, new Crawler()]));

beforeAll(async () => {
  stage = await stageRivalry(deployment, teacher);
  belongings = await stage.belongings();
  for (const watcher of ALL_WATCHERS) secrets.set(watcher, stage.secretsFrom(watcher));
});

/** The fields of the rival's things in an answer that are not public. No marker fits in a small number. */
function overshown(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(overshown);
  if (!isRecord(value)) return [];
  const shown = stage.savedIds.has(value.id as string)
    ? Object.keys(value).filter((key) => value[key] !== null)
    : [];
  return [
    ...shown.filter((key) => !PUBLIC_FIELDS.includes(key)),
    ...overshown(Object.values(value)),
  ];
}

/** A secret that the request itself holds may come back. */
function expectNoLeak(watcher: Watcher, request: object, text: string): void {
  const sent = JSON.stringify(request);
  const found = (text.match(secrets.get(watcher)!) ?? []).filter(
    (secret) => !sent.includes(secret),
  );
  const leaks = [...new Set([...found, ...overshown(text.startsWith('{') && JSON.parse(text))])];
  if (leaks.length > 0)
    throw new Error(`${watcher} got ${leaks.join(', ')} for ${sent}:\n${text.slice(0, 2000)}`);
}

/** Sends the request, follows every field of a GraphQL answer, and checks all that comes back. */
async function ask(watcher: Watcher, entrance: Entrance, request: Request): Promise<Outcome> {
  const send = async (select: Select, first?: number) => {
    const paged = first ? { ...request, query: { ...request.query, first } } : request;
    const outcome = await entrance.call(api, stage.keys[watcher], paged, select);
    expectNoLeak(watcher, request, outcome.text);
    return outcome;
  };
  return entrance.name === entrance.field
    ? crawlers.get(watcher)!.crawl(entrance.name, send)
    : send(SHALLOW);
}

/** The places for an id that the schema offers beside those of the sample: filters, and the input's own. */
function* optionalPlaces({ field = '' }: Entrance, request: Request) {
  const args = ROOT_FIELDS.get(field)?.field.args ?? [];
  const input = getNamedType(args.find(({ name }) => name === 'input')?.type);
  const offered = {
    query: args,
    input: isInputObjectType(input) ? Object.values(input.getFields()) : [],
  };
  for (const part of ['query', 'input'] as const) {
    for (const { name } of offered[part].filter(({ type }) => String(type) === 'ID')) {
      const kind = KIND_BY_NAME[name];
      if (!kind) throw new Error(`Say in KIND_BY_NAME what ${name} of ${field} names.`);
      yield {
        kind,
        fill: (id: string) => ({
          ...request,
          [part]: { ...(request[part] as object), [name]: id },
        }),
      };
    }
  }
}

/** Puts each thing of another's in each place that takes its kind. */
async function tryOthersThings(watcher: Watcher, entrance: Entrance, ids: Ids): Promise<void> {
  const { changesNothing, inputs, route } = entrance;
  const samples = samplesOf(entrance, ids);
  const places = [
    ...samples.flatMap((request) => [...withOneIdOpen(request, ids)]),
    ...optionalPlaces(entrance, samples[0]!),
  ];
  const tries = places.flatMap(({ kind, fill }) => {
    const noId = kind === 'hash' ? 'f'.repeat(64) : newId();
    const isTarget = fill(noId).id === noId;
    const isFilter = !isTarget && route?.includes('{id}') !== true && !inputs;
    let unknown: Promise<Outcome> | undefined;
    const things = stage.things.filter(
      (thing) => thing.kind === kind && (isTarget || !thing.isCommon),
    );
    return things.map(async ({ id, knownTo }) => {
      const isKnown = knownTo.includes(watcher);
      // A member may enter and challenge in each of its leagues.
      if (isKnown && kind === 'leagues' && !changesNothing) return;
      const request = fill(id);
      const { code, text } = await ask(watcher, entrance, request);
      const told = `${watcher} with ${JSON.stringify(request)}: ${code} ${text}`;

      if (!changesNothing || inputs)
        expect(told).toMatch(/: (FORBIDDEN|NOT_FOUND|INVALID_INPUT) |"valid":false/);
      if (isKnown || isFilter) return;
      unknown ??= ask(watcher, entrance, fill(noId));
      expect(text.replaceAll(id, noId)).toBe((await unknown).text);
    });
  });
  await Promise.all(tries);
}

/** The member's requests succeed as they stand, so it is the other's id that gets one refused. */
async function tryOwnThings(watcher: Watcher, entrance: Entrance, ids: Ids): Promise<void> {
  const isMember = watcher === 'a member';
  const { target = '' } = entrance;
  const spare = isMember && usesUpTarget(entrance) && USERS_KINDS.includes(target);
  const own = spare ? { ...ids, [target]: await make(stage.member.api, target, ids) } : ids;
  // Both APIs take the same inputs, and each that is accepted costs a run or a trial.
  const sendsAll = entrance.changesNothing || (isMember && entrance.name === entrance.route);
  const samples = samplesOf(entrance, own).slice(0, sendsAll ? undefined : 1);
  const outcomes = await Promise.all(samples.map((request) => ask(watcher, entrance, request)));
  for (const { code, text } of isMember ? outcomes : [])
    expect(`${code} ${text}`).toMatch(/^(OK|WRONG_STATUS) /);
  await tidyAfter(entrance, teacher, stage.common);
}

test('the teacher does find the markers', async () => {
  const reads = ENTRANCES.filter(({ name }) =>
    /^GET \/v1.*(?<!updates|news|frames|events|replay)$/.test(name),
  );
  const { common, rivals, things } = stage;
  const requests = reads.flatMap((entrance) => {
    const targets = things.filter(({ kind }) => kind === (entrance.target ?? 'entry'));
    const all = [common, rivals, ...targets.map(({ kind, id }) => ({ ...common, [kind]: id }))];
    const texts = all.flatMap((ids) => samplesOf(entrance, ids)).map((one) => JSON.stringify(one));
    return [...new Set(texts)].map((text) => entrance.call(api, ADMIN_KEY, JSON.parse(text)));
  });
  const read = (await Promise.all(requests)).map(({ text }) => text).join();

  expect(stage.marks.filter((mark) => !read.includes(mark))).toEqual([]);
});

// Reads come first, while the rival's things are on the first page of each list.
const WALKED = ENTRANCES.filter(
  ({ allows, effect }) =>
    effect !== 'ends its token' &&
    ALL_WATCHERS.some((watcher) => allows.includes(WATCHERS[watcher])),
).sort((a, b) => Number(b.changesNothing) - Number(a.changesNothing));

test.each(WALKED)("$name neither shows nor takes what is another's", async (entrance) => {
  // What a user may play or save does not depend on its leagues.
  const isAlike = entrance.inputs !== undefined && entrance.target !== 'leagues';
  const watchers = ALL_WATCHERS.filter(
    (watcher) =>
      entrance.allows.includes(WATCHERS[watcher]) &&
      !(isAlike && watcher === 'a user outside the league'),
  );
  await Promise.all(
    watchers.map(async (watcher) => {
      await tryOwnThings(watcher, entrance, stage.idsOf(watcher));
      await tryOthersThings(watcher, entrance, stage.idsOf(watcher));
    }),
  );
});

test("the member's walk reached every type that leads to others", () => {
  const roots = WALKED.filter(({ allows, field }) => field && allows.includes('USER'));
  const below = roots.flatMap(({ field }) => {
    const type = getNamedType(ROOT_FIELDS.get(field!)!.field.type);
    return [type, ...typesBelow(type)];
  });
  const hubs = new Set(
    below.filter((type) => HUBS.has(type) && isObjectType(type)).map(({ name }) => name),
  );

  expect([...crawlers.get('a member')!.opened].sort()).toEqual([...hubs].sort());
});

test('the samples fill an id of each name that an input has', () => {
  const names = Object.values(SCHEMA.getTypeMap())
    .filter(isInputObjectType)
    .flatMap((type) => Object.values(type.getFields()))
    .filter(({ type }) => getNamedType(type).name === 'ID')
    .map(({ name }) => name);
  const sent = JSON.stringify(ENTRANCES.map((entrance) => samplesOf(entrance, stage.common)));

  expect(names.filter((name) => !(name in KIND_BY_NAME) && !sent.includes(`"${name}":`))).toEqual(
    [],
  );
});

describe.each<Watcher>(['a member', 'a SUBMIT key'])('what the server picks for %s', (watcher) => {
  const expectNothingListed = (answer: unknown) => {
    const text = JSON.stringify(answer);
    expectNoLeak(watcher, {}, text);
    expect([LISTED, ...stage.savedIds].filter((mark) => text.includes(mark))).toEqual([]);
  };

  test("holds nothing of the rival's, in a search, its examples, a draw or an export", async () => {
    const caller = api.withKey(stage.keys[watcher]);
    const searches = [
      { game: { rpg: { rules: { gold: 100 } } }, top: 1, trials: 200 },
      { game: { battleBots: { rules: BRIEF } }, top: 1, trials: 200 },
    ];
    for (const input of searches) {
      const search = await caller.post('/v1/searches?wait=30', input);
      expect(search.result.ranking).not.toEqual([]);
      expectNothingListed(search);
    }
    for (const { id: game } of GAMES) {
      expectNothingListed((await caller.send('GET', `/v1/entrants/export?game=${game}`)).body);
      expectNothingListed(await caller.post('/v1/entrants/random', { game: { [game]: {} } }));
    }
  });
});

test("a filter does not tell which parts the rival's bot has", async () => {
  const { rivals, member } = stage;

  for (const filter of [`chassisId=${rivals.chassis}`, `weaponId=${rivals.weapons}`]) {
    expect(await teacher.all(`/v1/bots?${filter}`)).toMatchObject([{ id: rivals.bots }]);
    expect(await member.api.all(`/v1/bots?${filter}`)).toEqual([]);
  }
});

test("the rival's name and idempotency key get no one anything of the rival's", async () => {
  const { rival, member, closed } = stage;
  const joined = await api.post('/v1/leagues/join', {
    joinCode: closed.made.joinCode,
    name: rival.name,
  });
  const once = { 'idempotency-key': 'once' };
  const input = { ...DEMO_MATCH, ...hush('repeat') };
  const first = await teacher.with(once).play(input);
  const owners = [member.api, api.withKey(joined.token), api.withKey(stage.keys['a SUBMIT key'])];
  const repeats = await Promise.all(owners.map((one) => one.with(once).play(input)));

  expectNoLeak('a member', {}, JSON.stringify({ ...joined, token: null }));
  expect(joined.user.id).not.toBe(rival.id);
  expect(new Set([first, ...repeats].map(({ id }) => id)).size).toBe(4);
});

test("the walk left the rival's things, records and ratings, and the teacher's things, as they were", async () => {
  const [home, away] = [stage.common, stage.idsOf('a member')].map(({ bots }) => ({ id: bots }));
  await stage.member.api.play({ game: { battleBots: { home, away } } });

  expect(await stage.belongings()).toEqual(belongings);
});

test("open feeds of news tell nothing of the rival's runs", async () => {
  const { rival, member, closed, keys, rivals } = stage;
  const listeners: Watcher[] = [
    'a member',
    'a user outside the league',
    'a SUBMIT key',
    "a league's link",
  ];
  const news = FEEDS.filter(({ target }) => !target);
  const feeds = await Promise.all(
    listeners.map((watcher) =>
      Promise.all(news.map((feed) => openFeed(feed, api, keys[watcher], {}))),
    ),
  );

  for (const kind of RUN_KINDS)
    await make(rival.api, kind, { ...rivals, ...stage.common }, hush('news'));

  // Each then hears of a run that it may see, which tells that the rival's have gone by.
  const challenge = await member.api.post(`${closed.path}/challenges?wait=30`, {
    opponentId: rival.id,
  });
  for (const [place, watcher] of listeners.entries()) {
    const { id } =
      WATCHERS[watcher] === 'LINK' ? challenge : await api.withKey(keys[watcher]).play(DEMO_MATCH);
    for (const { messages } of feeds[place]!) {
      const heard = await readThrough(messages, id);

      expect(heard.at(-1)).toContain(id);
      for (const text of heard) expectNoLeak(watcher, {}, text);
    }
  }
});
