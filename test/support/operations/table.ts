import { GAMES } from '../../../src/games/registry.js';
import { party, rpgTeam } from '../rpg-inputs.js';
import { receiver } from './receiver.js';
import {
  BRIEF,
  classRules,
  CODE,
  matchInputs,
  parts,
  PROGRAM,
  RANDOM,
  rosters,
  SHORT_RULES,
  sides,
  type Ids,
  type Samples,
} from './samples.js';

export type { Ids };

/** `LINK` stands for a run's link and a league's, which pass the same guards. */
export type Holder = 'LINK' | 'USER' | 'READ' | 'SUBMIT' | 'MANAGE' | 'ADMIN';

export interface Operation {
  /** As `METHOD /path`. */
  route?: string;
  /** Its field of Query, Mutation or Subscription. */
  field?: string;
  allows: Holder[];
  /** The kind of thing that `{id}` names. */
  target?: string;
  /** Good bodies, which between them use every field that takes an id. */
  inputs?: Samples;
  /** Good query strings, or other arguments. */
  queries?: Samples;
  /** What it does to the target or the token, if its method does not tell. */
  effect?: 'changes nothing' | 'keeps its target' | 'ends its token';
}

const MANAGERS: Holder[] = ['MANAGE', 'ADMIN'];
const READERS: Holder[] = ['READ', ...MANAGERS];
const SAVERS: Holder[] = [...MANAGERS, 'USER'];
const SAVED_READERS: Holder[] = [...READERS, 'USER'];
const SUBMITTERS: Holder[] = ['SUBMIT', ...SAVERS];
const ANY_KEY: Holder[] = ['SUBMIT', ...SAVED_READERS];
export const HOLDERS: Holder[] = ['LINK', ...ANY_KEY];

/** Each kind that can be made, with its inputs, in an order in which each needs only earlier ones. */
export const KINDS = new Map<string, Samples>();
export const RUN_KINDS = new Set<string>();

const lowerFirst = (name: string) => name[0]!.toLowerCase() + name.slice(1);

function saved(
  path: string,
  type: string,
  list: string,
  inputs: Samples,
  allows = SAVED_READERS,
  changers = SAVERS,
): Operation[] {
  KINDS.set(path, inputs);
  const one = { target: path, allows: changers };
  return [
    { route: `POST /v1/${path}`, field: `create${type}`, allows: changers, inputs },
    { route: `GET /v1/${path}`, field: list, allows },
    { ...one, route: `GET /v1/${path}/{id}`, field: lowerFirst(type), allows },
    { ...one, route: `PATCH /v1/${path}/{id}`, field: `update${type}`, inputs },
    { ...one, route: `DELETE /v1/${path}/{id}`, field: `delete${type}` },
  ];
}

/** All the operations of a kind of run. */
function run(path: string, type: string, inputs: Samples): Operation[] {
  KINDS.set(path, inputs);
  RUN_KINDS.add(path);
  const one = `/v1/${path}/{id}`;
  const reads = { target: path, allows: HOLDERS };
  // The target has ended, so steering leaves it as it is.
  const steers: Operation = { target: path, allows: SUBMITTERS, effect: 'keeps its target' };
  return [
    { route: `POST /v1/${path}`, field: `submit${type}`, allows: SUBMITTERS, inputs },
    {
      route: `GET /v1/${path}`,
      field: path,
      allows: HOLDERS,
      queries: (ids) => [{}, { entrant: ids.teams }],
    },
    { ...reads, route: `GET ${one}`, field: lowerFirst(type) },
    { ...reads, field: 'run' },
    { ...reads, route: `GET ${one}/updates`, field: 'runUpdated' },
    ...['cancel', 'retry', 'pause', 'resume', 'share'].map((action) => ({
      ...steers,
      route: `POST ${one}/${action}`,
      field: `${action}Run`,
    })),
    { target: path, allows: ANY_KEY, route: `GET ${one}/share`, field: 'runSharing' },
    { ...steers, route: `DELETE ${one}/share`, field: 'unshareRun' },
    { target: path, allows: MANAGERS, route: `DELETE ${one}`, field: 'deleteRun' },
  ];
}

const ON_WEBHOOK = { target: 'webhooks', allows: MANAGERS };
const ON_USER = { target: 'users', allows: MANAGERS };
const ON_LEAGUE = { target: 'leagues', allows: MANAGERS };
const LEAGUE_READERS: Holder[] = ['LINK', ...SAVED_READERS];
const onEntry: Samples = (ids) => [{ id: ids.leagues, entryId: ids.entry }];
const keyInputs: Samples = (ids) => [{ scopes: ['READ'], workspaceId: ids.workspace }];
KINDS.set('keys', keyInputs);

/** Every operation of both APIs, and who may use it. */
export const OPERATIONS: Operation[] = [
  ...saved('abilities', 'Ability', 'abilities', () => [
    { name: 'Jab', target: 'ENEMY', effects: [{ type: 'DAMAGE', amount: 10 }] },
  ]),
  ...saved('character-classes', 'CharacterClass', 'characterClasses', (ids) => [
    {
      name: 'Squire',
      cost: 100,
      health: 50,
      strength: 10,
      abilities: ['STRIKE'],
      abilityIds: [ids.abilities],
    },
  ]),
  ...saved('characters', 'Character', 'characters', (ids) => [
    { name: 'Ulf', class: ids['character-classes'] },
  ]),
  ...saved('teams', 'Team', 'teams', (ids) => [
    ...rosters(ids).map((roster) => rpgTeam('Watch', roster)),
    { ...rpgTeam('Watch', party('FIGHTER')), programId: ids.rpgProgram },
  ]),
  ...saved('programs', 'Program', 'programs', () => [{ name: 'Facer', ...PROGRAM }]).map((one) =>
    one.field === 'updateProgram' ? { ...one, inputs: () => [CODE, { name: 'Turner' }] } : one,
  ),
  { field: 'programRevision', allows: SAVED_READERS, target: 'programs' },
  {
    route: 'GET /v1/programs/{id}/revisions',
    field: 'programRevisions',
    allows: SAVED_READERS,
    target: 'programs',
  },
  {
    route: 'POST /v1/programs/validate',
    field: 'validateProgram',
    allows: ANY_KEY,
    inputs: () => [PROGRAM],
  },
  ...saved('weapons', 'Weapon', 'weapons', () => [{ name: 'Zapper', damage: 2 }]),
  ...saved('chassis', 'Chassis', 'chassisList', () => [{ name: 'Tin', health: 3 }]),
  ...saved('bots', 'Bot', 'bots', (ids) => [
    { name: 'Zap', ...parts(ids) },
    { name: 'Zap', programId: ids.programs },
  ]),
  { route: 'GET /v1/bots', field: 'bots', allows: SAVED_READERS, queries: (ids) => [parts(ids)] },
  ...['teams', 'bots'].map((target) => ({
    route: `GET /v1/${target}/{id}/file`,
    allows: SAVED_READERS,
    target,
  })),

  ...run('experiments', 'Experiment', (ids) =>
    matchInputs(ids).map((input) => ({ ...input, trials: 2 })),
  ),
  ...run('searches', 'Search', (ids) => [
    { game: { battleBots: { arena: { bots: [{ id: ids.bots }, parts(ids)], duels: 2 } } } },
    ...[
      ...sides(ids).map(([game, side]) => ({
        [game]: { opponents: [side], rules: SHORT_RULES[game] },
      })),
      ...classRules(ids).map((rules) => ({ rpg: { rules } })),
    ].map((game) => ({ game, top: 1, trials: 200 })),
  ]),
  {
    route: 'POST /v1/searches/{id}/mega-bot',
    field: 'saveMegaBot',
    allows: SAVERS,
    effect: 'keeps its target',
    target: 'searches',
    inputs: () => [{ name: 'Mega' }],
  },
  ...run('tournaments', 'Tournament', (ids) =>
    sides(ids).map(([game, side]) => ({
      format: 'SINGLE_ELIMINATION',
      matchesPerPairing: 1,
      seeding: 'RATING',
      game: { [game]: { entrants: [side, RANDOM], rules: SHORT_RULES[game] } },
    })),
  ),
  ...['pairings', 'standings/file', 'results/file'].map((part) => ({
    route: `GET /v1/tournaments/{id}/${part}`,
    allows: HOLDERS,
    target: 'tournaments',
  })),
  {
    route: 'GET /v1/leaderboards/{game}',
    field: 'leaderboard',
    allows: SAVED_READERS,
    queries: () => [{ game: 'rpg' }, { game: 'battleBots' }],
  },
  ...run('matches', 'Match', (ids) => [
    // First, so that the match that is made has programs' logs.
    { game: { battleBots: { home: { program: CODE }, away: { program: CODE }, rules: BRIEF } } },
    ...matchInputs(ids),
  ]),
  {
    route: 'POST /v1/matches/batch',
    field: 'submitMatches',
    allows: SUBMITTERS,
    inputs: (ids) => [{ matches: matchInputs(ids).slice(0, 3) }],
  },
  ...['events', 'frames', 'highlights', 'transcript', 'replay'].map((part) => ({
    route: `GET /v1/matches/{id}/${part}`,
    allows: HOLDERS,
    target: 'matches',
  })),
  {
    route: 'GET /v1/matches/{id}/program-log',
    field: 'programLog',
    allows: SUBMITTERS,
    target: 'matches',
    queries: () => [{ side: 'HOME' }, { side: 'AWAY', tick: 1 }],
  },
  {
    route: 'POST /v1/matches/{id}/verify',
    field: 'verifyMatch',
    effect: 'changes nothing',
    allows: HOLDERS,
    target: 'matches',
  },

  ...saved(
    'webhooks',
    'Webhook',
    'webhooks',
    () => [{ url: receiver.url, events: ['match.failed'] }],
    MANAGERS,
    MANAGERS,
  ),
  { ...ON_WEBHOOK, route: 'GET /v1/webhooks/{id}/deliveries' },
  { ...ON_WEBHOOK, route: 'POST /v1/webhooks/{id}/ping', field: 'pingWebhook' },
  {
    ...ON_WEBHOOK,
    route: 'POST /v1/webhooks/{id}/rotate-secret',
    field: 'rotateWebhookSecret',
    inputs: () => [{ overlapSeconds: 60 }],
  },
  {
    route: 'POST /v1/webhooks/{id}/deliveries/{deliveryId}/redeliver',
    field: 'redeliverWebhook',
    allows: MANAGERS,
    queries: (ids) => [{ id: ids.webhooks, deliveryId: ids.delivery }],
  },

  {
    route: 'GET /v1/runs/news',
    field: 'runNews',
    allows: HOLDERS,
    queries: () => [{}, { kind: 'match', game: 'rpg' }],
  },
  { route: 'GET /metrics', allows: ['ADMIN'] },
  { route: 'GET /v1/caller', field: 'caller', allows: HOLDERS },
  { route: 'GET /v1/games', field: 'games', allows: ANY_KEY },
  {
    route: 'GET /v1/games/{id}/program-guide',
    field: 'programGuide',
    allows: ANY_KEY,
    queries: () => [{ id: 'rpg' }, { id: 'captureTheFlag' }],
  },
  {
    route: 'POST /v1/entrants/random',
    field: 'randomEntrant',
    allows: ANY_KEY,
    inputs: (ids) => classRules(ids).map((rules) => ({ game: { rpg: { rules } } })),
  },
  {
    route: 'POST /v1/entrants/validate',
    field: 'validateEntrant',
    allows: ANY_KEY,
    inputs: (ids) => sides(ids).map(([game, entrant]) => ({ game: { [game]: { entrant } } })),
  },
  {
    route: 'POST /v1/entrants/import',
    field: 'importEntrants',
    allows: SAVERS,
    inputs: (ids) => [
      { text: `team,class\nOwls,${ids['character-classes']}` },
      { text: `team,characterId\nOwls,${ids.characters}` },
    ],
  },
  {
    route: 'GET /v1/entrants/export',
    field: 'exportEntrants',
    allows: SAVED_READERS,
    queries: () => GAMES.map(({ id }) => ({ game: id })),
  },

  {
    route: 'POST /v1/workspaces',
    field: 'createWorkspace',
    allows: ['ADMIN'],
    inputs: () => [{ name: 'Club' }],
  },
  { route: 'GET /v1/workspaces', field: 'workspaces', allows: ['ADMIN'] },
  {
    route: 'DELETE /v1/workspaces/{id}',
    field: 'deleteWorkspace',
    allows: ['ADMIN'],
    target: 'workspaces',
  },
  { route: 'POST /v1/keys', field: 'createKey', allows: MANAGERS, inputs: keyInputs },
  {
    route: 'GET /v1/keys',
    field: 'keys',
    allows: MANAGERS,
    queries: (ids) => [{}, { workspaceId: ids.workspace }],
  },
  { route: 'DELETE /v1/keys/{id}', field: 'revokeKey', allows: MANAGERS, target: 'keys' },

  ...saved(
    'users',
    'User',
    'users',
    () => [{ name: 'Ada', metadata: { year: 9 } }],
    MANAGERS,
    MANAGERS,
  ),
  {
    ...ON_USER,
    route: 'POST /v1/users/{id}/tokens',
    field: 'createUserToken',
    inputs: () => [{ expiresInSeconds: 60 }],
  },
  { ...ON_USER, route: 'GET /v1/users/{id}/tokens', field: 'userTokens' },
  { ...ON_USER, route: 'DELETE /v1/users/{id}/tokens', field: 'revokeUserTokens' },
  {
    route: 'DELETE /v1/users/{id}/tokens/{tokenId}',
    field: 'revokeUserToken',
    allows: MANAGERS,
    queries: (ids) => [{ id: ids.users, tokenId: ids.userToken }],
  },
  {
    route: 'POST /v1/users/import',
    field: 'importUsers',
    allows: MANAGERS,
    inputs: (ids) => [
      { text: 'name,externalId\nGrace,7' },
      { text: 'name,externalId\nGrace,7', leagueId: ids.leagues },
    ],
  },
  { route: 'GET /v1/me', field: 'me', allows: ['USER'] },
  { route: 'POST /v1/me/sign-out', field: 'signOut', allows: ['USER'], effect: 'ends its token' },

  ...saved(
    'leagues',
    'League',
    'leagues',
    (ids) => [
      {
        name: 'Period 3',
        game: { battleBots: { rules: BRIEF } },
        closesAt: '2099-03-01T17:00:00Z',
      },
      ...classRules(ids).map((rules) => ({ name: 'Period 4', game: { rpg: { rules } } })),
    ],
    LEAGUE_READERS,
    MANAGERS,
  ).map((one) =>
    one.field === 'updateLeague'
      ? { ...one, inputs: () => [{ name: 'Period 5', opensAt: null, finalSize: 8 }] }
      : one,
  ),
  {
    route: 'GET /v1/leagues',
    field: 'leagues',
    allows: LEAGUE_READERS,
    queries: (ids) => [{ memberId: ids.users, status: 'OPEN', nameContains: 'period' }],
  },
  ...[
    ['POST', 'close', 'closeLeague'],
    ['POST', 'join-code', 'replaceLeagueJoinCode'],
    ['DELETE', 'join-code', 'revokeLeagueJoinCode'],
    ['POST', 'share', 'shareLeague'],
    ['GET', 'share', 'leagueSharing'],
    ['DELETE', 'share', 'unshareLeague'],
  ].map(([method, part, field]) => ({
    ...ON_LEAGUE,
    route: `${method} /v1/leagues/{id}/${part}`,
    field,
  })),
  ...[
    ['members', 'leagueMembers'],
    ['standings/file', 'leagueStandingsFile'],
  ].map(([part, field]) => ({
    ...ON_LEAGUE,
    route: `GET /v1/leagues/{id}/${part}`,
    field,
    allows: READERS,
  })),
  {
    ...ON_LEAGUE,
    route: 'GET /v1/leagues/{id}/entries',
    field: 'leagueEntries',
    allows: SAVED_READERS,
  },
  {
    ...ON_LEAGUE,
    route: 'GET /v1/leagues/{id}/standings',
    field: 'leagueStandings',
    allows: LEAGUE_READERS,
  },
  {
    ...ON_LEAGUE,
    route: 'POST /v1/leagues/{id}/members',
    field: 'addLeagueMembers',
    inputs: (ids) => [{ userIds: [ids.users] }],
  },
  {
    ...ON_LEAGUE,
    route: 'DELETE /v1/leagues/{id}/members/{userId}',
    field: 'removeLeagueMember',
    queries: (ids) => [{ userId: ids.users }],
  },
  {
    ...ON_LEAGUE,
    route: 'POST /v1/leagues/{id}/entries',
    field: 'enterLeague',
    allows: SAVERS,
    inputs: (ids) =>
      sides(ids)
        .filter(([game]) => game === 'battleBots')
        .map(([, entrant]) => ({ userId: ids.users, game: { battleBots: { entrant } } })),
  },
  {
    route: 'GET /v1/leagues/{id}/entries/{entryId}',
    field: 'leagueEntry',
    allows: SAVED_READERS,
    queries: onEntry,
  },
  {
    route: 'GET /v1/leagues/{id}/entries/{entryId}/source',
    field: 'leagueEntrySource',
    allows: SAVERS,
    queries: onEntry,
  },
  {
    ...ON_LEAGUE,
    route: 'POST /v1/leagues/{id}/challenges',
    field: 'submitChallenge',
    allows: ['USER'],
    effect: 'keeps its target',
    inputs: (ids) => [{ opponentId: ids.opponent ?? ids.users }],
  },
];

/** What needs no key, in either API. */
export const PUBLIC_ROUTES = [
  ...['GET /health/live', 'GET /health/ready'],
  ...['POST /v1/leagues/join', 'joinLeague', 'GET /v1/join-codes/{joinCode}', 'leagueInvitation'],
];
