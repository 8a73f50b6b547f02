// A workspace in which a rival and a teacher have things that others must not read or change.
import { DEFAULT_WORKSPACE_ID } from '../../../src/platform/caller.js';
import type { ApiClient } from '../api-client.js';
import type { Served } from '../deployment.js';
import { javascript, newLeague } from '../leagues.js';
import { holdRun } from '../planted-runs.js';
import { newUser } from '../users.js';
import { furnish, furnishUser, make, makeSpares, USERS_KINDS } from './call.js';
import { BRIEF } from './samples.js';
import { RUN_KINDS, type Ids } from './table.js';

/** Who tries to get at them, and as which holder of the table. */
export const WATCHERS = {
  'a member': 'USER',
  'a user outside the league': 'USER',
  'a SUBMIT key': 'SUBMIT',
  "a link to the member's challenge": 'LINK',
  'a link to the final': 'LINK',
  "a league's link": 'LINK',
} as const;
export type Watcher = keyof typeof WATCHERS;
const [MEMBER, OUTSIDER, KEY, CHALLENGE_LINK, FINAL_LINK, LEAGUE_LINK] = Object.keys(WATCHERS) as [
  Watcher,
  Watcher,
  Watcher,
  Watcher,
  Watcher,
  Watcher,
];
const USERS = [MEMBER, OUTSIDER];

/** Something of another's, which can stand where a sample has an id of its kind. */
export interface Thing {
  kind: string;
  id: string;
  /** Those who may know that it exists. To the others it is as an id that nothing has. */
  knownTo: Watcher[];
  /** Whether it has no owner, so that all may play it and build on it. */
  isCommon?: boolean;
}

/** Every text that holds this is private. */
export const HUSH = 'hush_';
/** The names of the rival's things, which users see in lists but never in what they play. */
export const LISTED = 'listed_';

export const SAVED_KINDS = USERS_KINDS.filter((kind) => !RUN_KINDS.has(kind));
/** The path of each id that `furnish` gives besides one of each kind. */
const SPARES = { flagTeam: 'teams', tagTeam: 'teams', rpgProgram: 'programs' };
const CLASS_HEALTH = 918_273;
const EFFECT_AMOUNT = 827_364;
const CHASSIS_RADIUS = 0.3141592;

export const hush = (what: string) => ({ metadata: { note: HUSH + what } });

/** A program with a marker in its source, and another in what it prints. */
const talker = (whose: string) =>
  javascript(
    `function decide() { console.log('${HUSH}${whose}_output') } // ${HUSH}${whose}_source`,
  );

const duel = (home: object, away: object) => ({
  game: { battleBots: { home, away, rules: BRIEF } },
});

const savedOf = (ids: Ids) =>
  [...SAVED_KINDS.map((kind) => [kind, kind] as const), ...Object.entries(SPARES)].map(
    ([kind, path]) => ({ kind, id: ids[kind]!, path: `/v1/${path}/${ids[kind]}` }),
  );

/** Gives each of the rival's saved things a listed name, and private content. */
async function mark(api: ApiClient, ids: Ids): Promise<void> {
  const renamed = async (id: string, game: string) => {
    const { players } = (await api.get(`/v1/teams/${id}`)).roster[game];
    const marked = players.map((one: object, place: number) => ({
      ...one,
      name: `${HUSH}player${place}`,
    }));
    return { game: { [game]: { players: marked } } };
  };
  const members = [{ characterId: ids.characters }, { class: 'BARD', name: `${HUSH}member` }];
  const content: Record<string, object> = {
    abilities: { effects: [{ type: 'DAMAGE', amount: EFFECT_AMOUNT }] },
    'character-classes': { health: CLASS_HEALTH },
    chassis: { radius: CHASSIS_RADIUS },
    programs: talker('saved'),
    bots: { programId: ids.programs },
    teams: { game: { rpg: { members } } },
    flagTeam: await renamed(ids.flagTeam!, 'captureTheFlag'),
    tagTeam: await renamed(ids.tagTeam!, 'turboTag'),
  };
  for (const { kind, path } of savedOf(ids)) {
    await api.patch(path, { name: LISTED + kind, ...hush(kind), ...content[kind] });
  }
}

export type Rivalry = Awaited<ReturnType<typeof stageRivalry>>;

export async function stageRivalry(server: Served, teacher: ApiClient) {
  const common = await furnish(teacher, DEFAULT_WORKSPACE_ID);
  await teacher.patch(`/v1/programs/${common.programs}`, talker('common'));
  const [member, outsider, rival] = [
    await newUser(teacher, 'Mel'),
    await newUser(teacher, 'Otto'),
    await newUser(teacher, 'Rita Rival', { externalId: `${HUSH}externalId`, ...hush('user') }),
  ];
  const game = { battleBots: { rules: BRIEF } };
  const openPath = `/v1/leagues/${common.leagues}`;
  const closed = await newLeague(teacher, { name: 'Closed league', game });
  const apart = await newLeague(teacher, { name: `${HUSH}league`, game });
  for (const path of [openPath, closed.path]) {
    await teacher.post(`${path}/members`, { userIds: [member.id, rival.id] });
  }
  await teacher.post(`${apart.path}/members`, { userIds: [rival.id, common.users] });

  const [own, rivals] = await Promise.all([
    furnishUser(member.api, { ...common, opponent: rival.id }),
    furnishUser(rival.api, common, hush('run')),
  ]);
  await mark(rival.api, rivals);
  own.hash = (await member.api.get(`/v1/programs/${own.programs}`)).hash;
  const { hash } = await rival.api.get(`/v1/programs/${rivals.programs}`);
  const entryOf = (program: object) => ({ game: { battleBots: { entrant: { program } } } });
  const live = await rival.api.post(`${openPath}/entries`, entryOf(talker('entry')));
  const failing = javascript(`function decide() { throw new Error('${HUSH}refusal') }`);
  await rival.api.send('POST', `${openPath}/entries`, entryOf(failing));
  const [refused] = await rival.api.all(`${openPath}/entries?status=REFUSED`);
  await closed.enter(member);
  await closed.enter(rival, { program: talker('entry') });
  await apart.enter(rival, { name: `${HUSH}entrant` });
  await teacher.post(`${apart.path}/entries`, {
    userId: common.users,
    game: { battleBots: { entrant: {} } },
  });
  await teacher.post(`${closed.path}/close`);

  const challenge = (by: ApiClient, path: string, opponentId: string) =>
    by.post(`${path}/challenges?wait=30`, { opponentId });
  const [sent, received, rated, borrowed, { finalId }] = await Promise.all([
    challenge(member.api, openPath, rival.id),
    challenge(rival.api, openPath, member.id),
    teacher.play({
      game: { battleBots: { home: { id: rivals.bots }, away: { id: common.bots } } },
    }),
    outsider.api.play(duel({ programId: common.programs }, { programId: common.programs })),
    closed.until({ status: 'COMPLETED' }),
    apart.settled(),
  ]);
  const between = await challenge(rival.api, openPath, common.users!);
  const ladderOf = ({ id }: { id: string }) =>
    teacher.all(`/v1/matches?leagueId=${id}&metadata[league]=ladder`);
  const [ladderMatch, unplayedOnLadder] = await ladderOf(closed);
  const [finalMatch, unplayedInFinal] = await teacher.all(`/v1/matches?parentId=${finalId}`);
  const [apartMatch] = await ladderOf(apart);
  const rootSeeds = await server.database.sql(
    `SELECT seed FROM runs WHERE id = '${finalId}' OR kind = 'placement'`,
  );
  const unplayed = [unplayedOnLadder, unplayedInFinal, between];
  for (const { id } of unplayed) await holdRun(server, id, `${HUSH}seed`);
  await holdRun(server, finalId);

  const linkTo = async (api: ApiClient, path: string): Promise<string> =>
    (await api.post(`${path}/share`)).token;
  const rivalsLink = await linkTo(rival.api, `/v1/matches/${rivals.matches}`);
  const keys: Record<Watcher, string> = {
    'a member': member.token,
    'a user outside the league': outsider.token,
    'a SUBMIT key': (await teacher.post('/v1/keys', { scopes: ['SUBMIT'] })).secret,
    "a link to the member's challenge": await linkTo(member.api, `/v1/matches/${sent.id}`),
    'a link to the final': await linkTo(teacher, `/v1/tournaments/${finalId}`),
    "a league's link": await linkTo(teacher, closed.path),
  };

  // A key's matches change the records of what it plays, so it gets unowned things of its own.
  const forKey: Ids = { ...common, ...(await makeSpares(teacher)), hash: own.hash! };
  for (const kind of SAVED_KINDS) forKey[kind] = await make(teacher, kind, forKey);

  const thing = (kind: string, id: string, ...knownTo: Watcher[]): Thing => ({ kind, id, knownTo });
  const privateRuns = [
    ...[...RUN_KINDS].flatMap((kind) => [thing(kind, rivals[kind]!), thing(kind, common[kind]!)]),
    ...[rated, apartMatch, ...unplayed].map(({ id }) => thing('matches', id)),
  ];
  const leagueRuns = [
    thing('matches', received.id, MEMBER),
    thing('matches', ladderMatch.id, MEMBER, LEAGUE_LINK),
    thing('matches', finalMatch.id, MEMBER, LEAGUE_LINK, FINAL_LINK),
    thing('tournaments', finalId, MEMBER, LEAGUE_LINK, FINAL_LINK),
  ];
  const things: Thing[] = [
    ...privateRuns,
    ...leagueRuns,
    // The placement, which no one may read.
    thing('matches', ladderMatch.parentId),
    ...savedOf(rivals).map(({ kind, id }) => thing(kind, id, ...USERS, KEY)),
    ...savedOf(common).map(({ kind, id }) => ({
      ...thing(kind, id, ...USERS, KEY),
      isCommon: true,
    })),
    thing('character-classes', `${LISTED}character-classes`, ...USERS, KEY),
    ...[hash, live.program.hash].map((one) => thing('hash', one)),
    ...[live, refused].map(({ id }) => thing('entry', id)),
    thing('users', rival.id, ...(Object.keys(WATCHERS) as Watcher[])),
    thing('opponent', outsider.id),
    thing('leagues', apart.id),
    thing('leagues', closed.id, MEMBER, LEAGUE_LINK),
  ];

  /** What the teacher can read, and no watcher may. */
  const marks = [
    ...['saved', 'entry', 'common'].map((whose) => `${HUSH}${whose}_source`),
    ...[
      'entry_output',
      'refusal',
      'externalId',
      'user',
      'run',
      'seed',
      'league',
      'member',
      'player0',
      'bots',
    ].map((what) => HUSH + what),
    ...[CLASS_HEALTH, EFFECT_AMOUNT, CHASSIS_RADIUS].map(String),
    hash,
    refused.id,
    ...(await teacher.all('/v1/leagues')).map(({ joinCode }) => joinCode),
  ];

  /** Matches whatever must be in no answer to the watcher. */
  function secretsFrom(watcher: Watcher): RegExp {
    const isUser = USERS.includes(watcher);
    const isInLeague = [MEMBER, LEAGUE_LINK].includes(watcher);
    const secrets = [
      ...marks,
      ...[rival.token, rivalsLink, ...rootSeeds.map(({ seed }) => seed)],
      ...[...privateRuns, ...leagueRuns].flatMap(({ id, knownTo }) =>
        knownTo.includes(watcher) ? [] : id,
      ),
      ...(isUser ? [] : savedOf(rivals).map(({ id }) => id)),
      ...(isUser || isInLeague ? [] : [rival.name]),
      ...(isInLeague ? [] : ['Period 3']),
    ];
    const prefixes = [HUSH, ...(isUser ? [] : [LISTED])].map((prefix) => `${prefix}[\\w-]*`);
    // As whole words, or a number could turn up inside another.
    return new RegExp(`${prefixes.join('|')}|(?<![\\w.])(${secrets.join('|')})(?!\\w)`, 'gi');
  }

  /** All that the rival has, and the teacher's things, as the teacher reads them. */
  function belongings(): Promise<unknown[]> {
    const runs = [...privateRuns, ...leagueRuns].map(({ kind, id }) => `/v1/${kind}/${id}`);
    const paths = [
      ...[rivals, common].flatMap(savedOf).map(({ path }) => path),
      ...USERS_KINDS.map((kind) => `/v1/${kind}?ownerId=${rival.id}`),
      ...runs.flatMap((path) => [path, `${path}/share`]),
      ...['', '/tokens'].map((part) => `/v1/users/${rival.id}${part}`),
      ...[closed, apart].map(({ path }) => `${path}/standings`),
      `${openPath}/entries?userId=${rival.id}`,
      `/v1/leaderboards/battleBots?entrant=${rivals.bots}`,
    ];
    return Promise.all(paths.map(async (path) => [path, await teacher.get(path)]));
  }

  /** The ids from which a watcher's requests are made, before one is replaced. */
  const idsOf = (watcher: Watcher): Ids =>
    ({
      [MEMBER]: own,
      [OUTSIDER]: { ...common, matches: borrowed.id, opponent: rival.id },
      [KEY]: forKey,
      [CHALLENGE_LINK]: { ...common, matches: sent.id },
    })[watcher as string] ?? common;

  return {
    common,
    rivals,
    rival,
    member,
    closed,
    keys,
    things,
    marks,
    idsOf,
    secretsFrom,
    belongings,
    savedIds: new Set(savedOf(rivals).map(({ id }) => id)),
  };
}
