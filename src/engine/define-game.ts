import type { SearchSupport } from './build-space.js';
import { plainRecruiter, type Recruiter } from './entry/recruiter.js';
import type { SavedLookup } from './entry/saved.js';
import { COMMON_EVENTS, type EventOf, type EventTable } from './events.js';
import { shapesOf, type GameShapes, type Tables, type Wording } from './game-shapes.js';
import type { Game as Play, MatchConfig } from './game.js';
import { id, type Complete, type Fields, type Given, type NamedShape } from './input/fields.js';
import { plainAnnouncement, plainNarration, plainStage, plainView } from './plain-show.js';

const DEFAULT_TICK_LIMIT = 10_000;

/** A row's filled cells, by the names of their columns. */
export type Cells = Partial<Record<string, string | number | boolean>>;

/** What a game whose sides are teams adds, so that those can be saved and stand in sheets. */
export interface TeamSupport<Roster = object> {
  /** A stored member. A side's list of members has the same fields, and a sheet those columns. */
  member: NamedShape;
  /** The roster as it is stored, and the ids of the saved things in it. No budget applies yet. */
  check(roster: Roster, lookup: SavedLookup): CheckedRoster | Promise<CheckedRoster>;
  /** From a stored member to its cells, and back. Needed only where those differ from its fields. */
  rows?: Record<'write' | 'read', (member: Cells, lookup: SavedLookup) => Promise<Cells>>;
}

export interface CheckedRoster {
  roster: object;
  uses: string[];
}

/** A number that makes a player or a part of a bot, as the catalogue lists it. */
export interface Attribute {
  name: string;
  description: string;
  part: string | null;
  default: number;
  min: number;
  max: number;
  step: number | null;
  pointsPerStep: number;
}

/** Things that can be chosen, by their names. */
export type Choices = Readonly<Record<string, { description: string; details?: object }>>;

interface Listing {
  title: string;
  description: string;
  /** A sheet of teams or bots for a new installation. */
  examples?: string;
  catalogue?: Partial<Record<'roles' | 'tactics' | 'classes' | 'abilities', Choices>> & {
    attributes?: Attribute[];
  };
  /** The table of its saved sides, if it has any. `team` makes it "teams". */
  savedIn?: string;
}

/** Everything that the service and the engine know of a game. */
export interface Game extends Play, Listing {
  fields: Tables;
  shapes: GameShapes;
  eventTypes: string[];
  recruiter: Recruiter;
  team?: TeamSupport;
  search?: SearchSupport;
}

/** The table of a game that declares none. */
type None = Record<string, never>;

type Needing<Whole, Needed extends keyof Whole> = Pick<Whole, Needed> &
  Partial<Omit<Whole, Needed>>;

/** `Lineup` and `Played` are what `setup` takes, and `Terms` what the recruiter makes of the rules. */
interface Definition<
  State = unknown,
  Side = Fields,
  Rules = Fields,
  Events extends EventTable = EventTable,
  Statistics = Fields,
  Lineup extends object = object,
  Played = unknown,
  Terms = unknown,
  Sight = unknown,
  Orders = unknown,
>
  extends
    Needing<Listing, 'title'>,
    Needing<
      Play<
        MatchConfig<Lineup, Played>,
        State,
        EventOf<Events>,
        Complete<Statistics>,
        Sight,
        Orders
      >,
      'id' | 'setup' | 'step' | 'outcome'
    > {
  fields?: Partial<Tables<Side, Rules, Events, Statistics>>;
  wording?: Wording;
  recruiter?: Partial<Recruiter<Given<Side>, Given<Rules>, Terms, Lineup>>;
  team?: TeamSupport<Given<Side>>;
  search?: SearchSupport<object, never, Terms, Lineup>;
}

/** Fills in all that a game leaves out. docs/adding-a-game.md explains each part. */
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
  definition: Definition<
    State,
    Side,
    Rules,
    Events,
    Statistics,
    Lineup,
    Played,
    Terms,
    Sight,
    Orders
  >,
): Game {
  const given = definition as unknown as Definition;
  const { id, team, outcome } = given;
  const fields = { side: {}, rules: {}, events: {}, statistics: {}, ...given.fields };
  const game: Game = {
    description: '',
    rulesVersion: 1,
    tickLimit: () => DEFAULT_TICK_LIMIT,
    score: (state, one) => Number(outcome(state)?.winner === one),
    view: (state) => plainView((one) => game.score(state, one)),
    stage: (config, state) => plainStage(config, game.view(state)),
    statistics: () => ({}),
    narrate: (event, names) => plainNarration(game.fields.events[event.type]!, event, names),
    announce: plainAnnouncement,
    savedIn: team && 'teams',
    ...given,
    fields,
    shapes: shapesOf(given, fields, team?.member),
    eventTypes: Object.keys({ ...fields.events, ...COMMON_EVENTS }),
    recruiter: { ...plainRecruiter(id, fields, team !== undefined), ...given.recruiter },
  };
  return game;
}
