// What a custom ability is made of. The rules, the checks and the catalogue all read these tables.
import type { ClassDesign } from '../classes.js';

export const MAX_EFFECTS = 4;
/** Of an effect before a song multiplies it, which keeps any blow within 32 bits. */
export const MAX_AMOUNT = 1_000_000;
export const MAX_PERCENT = 1000;
export const MAX_STUN_TURNS = 3;
export const MAX_CHANGE_TURNS = 100;
/** So many end a battle. Large teams could otherwise fill a log with millions of events. */
export const MAX_EFFECTS_APPLIED = 250_000;

/** What orders call a class's custom abilities, by their places in its list. */
export const CUSTOM_ACTIONS = ['CUSTOM_1', 'CUSTOM_2', 'CUSTOM_3', 'CUSTOM_4'] as const;
export type CustomAction = (typeof CUSTOM_ACTIONS)[number];

export const CONDITIONS = {
  ALWAYS: 'At any time.',
  SELF_HURT: 'While the actor has at most `healthPercent` of its maximum health.',
  TARGET_HURT: 'Only on targets with at most `healthPercent` of their maximum health.',
  ALLY_DEAD: 'While a team-mate is dead.',
  ALONE: "As its team's only living member.",
  OUTNUMBERED: 'While its team has fewer living members than the enemy.',
};
export type Condition = keyof typeof CONDITIONS;

interface TargetKind {
  description: string;
  side: 'ALLIES' | 'ENEMIES';
  /** Whether an order or the dice pick one of those in reach. Otherwise it acts on them all. */
  isChosen: boolean;
}

export const TARGETS = {
  SELF: { description: 'The actor.', side: 'ALLIES', isChosen: false },
  ALLY: {
    description: 'One living member of its team, itself included.',
    side: 'ALLIES',
    isChosen: true,
  },
  ALL_ALLIES: { description: 'Every living member of its team.', side: 'ALLIES', isChosen: false },
  DEAD_ALLY: { description: 'One dead team-mate, to raise.', side: 'ALLIES', isChosen: true },
  ENEMY: { description: 'One living enemy in any row.', side: 'ENEMIES', isChosen: true },
  FRONT_ENEMY: {
    description: "One enemy in melee: in formation, only from its own front at the enemy's.",
    side: 'ENEMIES',
    isChosen: true,
  },
  ALL_ENEMIES: { description: 'Every living enemy.', side: 'ENEMIES', isChosen: false },
} satisfies Record<string, TargetKind>;
export type Target = keyof typeof TARGETS;

interface EffectKind {
  description: string;
  /** A harmful effect acts only on enemies, and any other only on the actor's own team. */
  isHarmful: boolean;
  takesAmount: boolean;
  takesStat: boolean;
  /** Null for one that takes no `turns`. */
  maxTurns: number | null;
}

const AT_ONCE = { takesAmount: true, takesStat: false, maxTurns: null };
const TIMED = { takesAmount: true, takesStat: true, maxTurns: MAX_CHANGE_TURNS };

export const EFFECTS = {
  DAMAGE: { description: 'Takes health.', isHarmful: true, ...AT_ONCE },
  DRAIN: {
    description: 'Takes health, and the actor regains half of what it took.',
    isHarmful: true,
    ...AT_ONCE,
  },
  STUN: {
    description: 'The target loses its next turns, and cannot be stunned again until it has acted.',
    isHarmful: true,
    takesAmount: false,
    takesStat: false,
    maxTurns: MAX_STUN_TURNS,
  },
  WEAKEN: { description: "Lowers a stat for the target's next turns.", isHarmful: true, ...TIMED },
  HEAL: { description: 'Restores health, up to the maximum.', isHarmful: false, ...AT_ONCE },
  SHIELD: {
    description: 'Takes damage in place of health. Of two shields, the larger stays.',
    isHarmful: false,
    ...AT_ONCE,
  },
  BOOST: { description: "Raises a stat for the target's next turns.", isHarmful: false, ...TIMED },
  RAISE: {
    description: 'Brings a dead team-mate back with this much health.',
    isHarmful: false,
    ...AT_ONCE,
  },
} satisfies Record<string, EffectKind>;
export type EffectType = keyof typeof EFFECTS;

export const CHANGEABLE_STATS = ['STRENGTH', 'INTELLIGENCE'] as const;
export type ChangeableStat = (typeof CHANGEABLE_STATS)[number];

/** What an amount can be a percentage of: a stat of the actor, or the receiver's maximum health. */
export const MEASURES = [...CHANGEABLE_STATS, 'MAX_HEALTH'] as const;
export type Measure = (typeof MEASURES)[number];

/** A field that its type does not take is null. */
export interface Effect {
  type: EffectType;
  amount: number | null;
  percentOf: Measure | null;
  stat: ChangeableStat | null;
  turns: number | null;
  onSelf: boolean;
}

export interface AbilityDesign {
  /** For the play-by-play. No rule looks at it. */
  name: string;
  manaCost: number;
  condition: Condition;
  healthPercent: number;
  target: Target;
  effects: Effect[];
}

interface Abilities {
  readonly abilities: Readonly<ClassDesign['abilities']>;
  readonly customAbilities?: readonly {
    readonly target: Target;
    readonly effects: readonly Readonly<Effect>[];
  }[];
}

/** Whether a class has a melee attack, which is all that rows limit. */
export function heedsRows({ abilities, customAbilities = [] }: Abilities): boolean {
  return (
    abilities.includes('STRIKE') || customAbilities.some(({ target }) => target === 'FRONT_ENEMY')
  );
}

/** Whether anything that a class does depends on the stat. */
export function usesStat(
  { abilities, customAbilities = [] }: Abilities,
  stat: ChangeableStat,
): boolean {
  const hasBuiltIn =
    stat === 'STRENGTH'
      ? abilities.includes('STRIKE') || abilities.includes('SHOOT')
      : abilities.includes('SPELL');
  return (
    hasBuiltIn ||
    customAbilities.some(({ effects }) => effects.some(({ percentOf }) => percentOf === stat))
  );
}

/** The most health at which a member counts as hurt. */
export function hurtLimit(maxHealth: number, healthPercent: number): number {
  return Math.floor((maxHealth * healthPercent) / 100);
}
