import type { PlaybookName } from '../game.js';
import { quote, type Fault } from '../input/fault.js';
import { withDefaults, type Field, type Fields } from '../input/fields.js';
import { InvalidInput, refuseIfAny } from '../input/invalid-input.js';
import { isSameJson } from '../input/json.js';
import { between, chance, pick, type Random } from '../random.js';
import type { SceneSide } from '../scene.js';
import type { SideKey } from '../side.js';
import { requireSaved, type SavedLookup } from './saved.js';

/** Why a lineup cannot play under given rules, and what it uses of its game's budget. */
export interface Appraisal {
  faults: Fault[];
  cost?: number;
  points?: number;
}

/** What a saved team or bot has besides its roster. */
export interface SavedSide extends SceneSide {
  programId?: string | null;
  /** Null for CLASSIC. */
  playbook?: PlaybookName | null;
}

/** What a match is played under, whoever its sides are. */
export interface Settlement {
  /** As the game's `setup` takes them. */
  rules: unknown;
  countsForRecords: boolean;
}

/**
 * How a game turns what callers send into a match's config. A `Roster` is a side as given in place,
 * a `Lineup` is the same with everything looked up, and `Terms` are the rules with their defaults.
 * Each method refuses bad input by throwing `InvalidInput`, with paths relative to what it read.
 */
export interface Recruiter<Roster = object, GivenRules = object, Terms = unknown, Lineup = object> {
  /** Whether a side that gives nothing is a mistake, and not the game's default entrant. */
  needsRoster: boolean;
  terms(rules: GivenRules, lookup: SavedLookup): Terms | Promise<Terms>;
  /** What `terms` makes of no rules. Replace it and `isDefault` whenever you replace `terms`. */
  defaultTerms: Terms;
  /** Whether matches under these terms can be rated. */
  isDefault(terms: Terms): boolean;
  saved(id: string, lookup: SavedLookup): Promise<SavedSide & { roster: Roster }>;
  /** `opponent` is null if there is none, or if it is random too. Paths start at `rules`. */
  draw(terms: Terms, opponent: Lineup | null, random: Random): Roster;
  enlist(roster: Roster, terms: Terms, lookup: SavedLookup): Lineup | Promise<Lineup>;
  /** The saved members whose records a match counts for. */
  memberIds(roster: Roster): string[];
  /** The lineup as a side that can be sent back. It names no saved team or bot, so it never changes. */
  rosterOf(lineup: Lineup): Roster;
  appraise(lineup: Lineup, terms: Terms): Appraisal;
  /** Checks the sides against each other. */
  settle(lineups: Record<SideKey, Lineup>, terms: Terms): Settlement;
  /** A sentence, for a lineup that may play but has an edge that no budget prices. */
  whyUnrated?(lineup: Lineup): string | null;
  /** Such as "1200 gold". Only lineups of one division are rated against each other, or ranked together. */
  division?(lineup: Lineup): string;
}

/** All that follows from a game's fields alone. A game replaces the methods that it needs to. */
export function plainRecruiter(
  game: string,
  fields: Record<'side' | 'rules', Fields>,
  hasTeams: boolean,
): Recruiter {
  const sideFields = Object.entries(fields.side);
  const defaultRules = withDefaults(fields.rules);
  return {
    needsRoster: false,
    terms: (rules) => ({ ...defaultRules, ...rules }),
    defaultTerms: defaultRules,
    isDefault: (terms) => isSameJson(terms, defaultRules),
    async saved(id, lookup) {
      if (!hasTeams)
        throw InvalidInput.at('id', `No side of ${game} can be saved. Give it in place.`);
      const named = { noun: 'team', id, path: 'id' };
      const team = await requireSaved<SceneSide & { game: string; roster: object }>(
        lookup,
        'teams',
        named,
      );
      if (team.game === game) return team;
      throw InvalidInput.at('id', `The team ${quote(team.name)} plays ${team.game}, not ${game}.`);
    },
    draw: (_terms, _opponent, random) =>
      Object.fromEntries(
        sideFields
          .map(([name, field]) => [name, drawValue(field, random)] as const)
          .filter(([, value]) => value !== undefined),
      ),
    enlist(roster) {
      const missing = sideFields.filter(([name, { optional }]) => !optional && !(name in roster));
      refuseIfAny(missing.map(([path]) => ({ path, message: 'Is required.' })));
      return withDefaults(fields.side, roster);
    },
    memberIds: () => [],
    rosterOf: (lineup) => lineup,
    appraise: () => ({ faults: [] }),
    settle: (_lineups, rules) => ({ rules, countsForRecords: true }),
  };
}

/** Any value that the field allows. Undefined for a kind that cannot be drawn, such as a text. */
function drawValue({ type, choices, list, min, max, step = 1 }: Field, random: Random): unknown {
  if (list) return undefined;
  if (choices) return pick(random, choices);
  if (type === 'boolean') return chance(random, 0.5);
  if (min === undefined || max === undefined) return undefined;
  if (type === 'number') return between(random, min, max);
  if (type !== 'integer') return undefined;
  const first = Math.ceil(min / step);
  return step * (first + random.below(Math.floor(max / step) - first + 1));
}
