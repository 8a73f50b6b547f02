import type { SearchSupport } from './build-space.js';
import { plainRecruiter, type Recruiter } from './entry/recruiter.js';
import { COMMON_EVENTS, PROGRAM_EVENTS, type EventOf, type EventTable } from './events.js';
import { shapesOf, type Tables, type Wording } from './game-shapes.js';
import type { GameSupport, LeagueSupport, TeamSupport } from './game-support.js';
import type { Game, MatchConfig } from './game.js';
import type { Complete, Fields, Given } from './input/fields.js';
import { plainAnnouncement, plainNarration, plainScenery, plainView } from './plain-show.js';

const DEFAULT_TICK_LIMIT = 10_000;

/** The table of a game that declares none. */
type None = Record<string, never>;

/** Of a game's own parts, all but these have a default. */
type Parts<Whole extends Game> = Partial<Omit<Whole, keyof GameSupport>> &
  Pick<Whole, 'id' | 'title' | 'setup' | 'step' | 'outcome'>;

/**
 * Fills in all that a game leaves out; docs/adding-a-game.md explains each part. `Lineup` and `Played`
 * are what `setup` takes, and `Terms` is what the recruiter makes of the rules.
 */
export function defineGame<
  State,
  Side extends Fields = None,
  Rules extends Fields = None,
  Events extends EventTable = None,
  Statistics extends Fields = None,
  Lineup extends object = Complete<Side>,
  Played = Complete<Rules>,
  Terms = Played,
  Sight = unknown,
  Orders = unknown,
>(
  definition: Parts<
    Game<MatchConfig<Lineup, Played>, State, EventOf<Events>, Complete<Statistics>, Sight, Orders>
  > & {
    fields?: Partial<Tables<Side, Rules, Events, Statistics>>;
    wording?: Wording;
    recruiter?: Partial<Recruiter<Given<Side>, Given<Rules>, Terms, Lineup>>;
    team?: TeamSupport<Given<Side>>;
    search?: SearchSupport<object, never, Terms, Lineup>;
    league?: LeagueSupport<Partial<Given<Rules>>>;
  },
): Game<MatchConfig<Lineup, Played>, State, EventOf<Events>, Complete<Statistics>, Sight, Orders> {
  const given = definition as unknown as Parts<Game> & Partial<GameSupport>;
  const { id, team, outcome } = given;
  const fields = { side: {}, rules: {}, events: {}, statistics: {}, ...given.fields };
  const game: Game = {
    description: '',
    rulesVersion: 1,
    tickLimit: () => DEFAULT_TICK_LIMIT,
    score: (state, one) => Number(outcome(state)?.winner === one),
    view: (state) => plainView((one) => game.score(state, one)),
    scenery: (config, state) => plainScenery(config, game.view(state)),
    statistics: () => ({}),
    measures: {},
    narrate: (event, names) => plainNarration(game.fields.events[event.type]!, event, names),
    announce: plainAnnouncement,
    savedIn: team && 'teams',
    league: { rules: {}, matchesPerSide: 1 },
    ...given,
    fields,
    shapes: shapesOf(given, fields, team?.member),
    eventTypes: Object.keys({
      ...fields.events,
      ...COMMON_EVENTS,
      ...(given.seam && PROGRAM_EVENTS),
    }),
    recruiter: { ...plainRecruiter(id, fields, team !== undefined), ...given.recruiter },
  };
  return game as never;
}
