import type { Seen } from '../../../../engine/game.js';
import type { Fault } from '../../../../engine/input/fault.js';
import type { Random } from '../../../../engine/random.js';
import type { ClassStats } from '../classes.js';
import type { RpgEmit } from '../events.js';
import type { RpgRules } from '../rules.js';
import type { Activity, Character, Sight, Turn } from '../state.js';

/** The order counts: of two special spells that both apply, the earlier is cast. */
export const ABILITY_NAMES = [
  'STRIKE',
  'SHOOT',
  'SPELL',
  'POISON',
  'SING',
  'BERSERK',
  'KABOOM',
  'RAISE_DEAD',
] as const;
export type AbilityName = (typeof ABILITY_NAMES)[number];

/** Plays the actor's turn, and says what it was seen to do. */
export type Action = (turn: Turn, random: Random, emit?: RpgEmit) => Activity;

/** Those among whom an order, or else the dice, may choose. */
export type Targets = (turn: Sight) => readonly Seen<Character>[];

/** A spell that takes the place of the plain one whenever it applies. */
export interface SpecialSpell {
  applies(turn: Sight): boolean;
  cast: Action;
  targets?: Targets;
}

/** Returns the health that it watches for: it hears of no blow that leaves more than that. */
export type HealthReaction = (character: Character, rules: RpgRules, emit?: RpgEmit) => number;

/** Either an action, with `act`, or a modifier of the actions that `modifies` lists. */
export interface Ability {
  description: string;
  act?: Action;
  targets?: Targets;
  /** A class needs at least one of these. */
  modifies?: readonly AbilityName[];
  specialSpell?: SpecialSpell;
  onHealthChange?: HealthReaction;
  /** The stats that are too low for the ability to do anything. */
  checkStats?(stats: ClassStats, rules: RpgRules): Fault[];
}

/** The hooks of a class's abilities, sorted by kind. */
export interface Kit {
  readonly actions: readonly AbilityName[];
  /** The rules of those actions, in the same order. */
  readonly actionRules: readonly Ability[];
  /** Its only action, or a draw among its several. */
  readonly act: Action;
  readonly specialSpells: readonly SpecialSpell[];
  readonly healthReactions: readonly HealthReaction[];
}
