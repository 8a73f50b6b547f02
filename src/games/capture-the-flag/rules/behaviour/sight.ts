import type { Point } from '../../../../engine/geometry.js';
import { opponentOf, type Side } from '../../../../engine/side.js';
import { baseOf, jailOf, type Circle } from '../field.js';
import type { FlagRules } from '../rules.js';
import type { Player } from '../state.js';

/** A player as behaviour holds it: only its own `intent` and `mind` are there to be written. */
export type Self = Readonly<Player>;

/** A role: from what the team can see to what the player wants to do, left in `me.intent`. */
export type Behaviour = (me: Self, sight: Readonly<Sight>) => void;

/** All that a team knows. */
export interface Sight {
  readonly rules: FlagRules;
  /** 1 for the team that attacks along x, and −1 for the other. */
  readonly forward: number;
  readonly base: Point;
  /** Where its own players are held. They can tell it the way. */
  readonly enemyJail: Point;
  readonly obstacles: readonly Circle[];
  /** The zone round its own flag, to steer by. */
  readonly guardZone: Readonly<Circle>;
  /** Where it believes its own flag to be. */
  readonly ownFlag: Point;
  /** Null until it is found. */
  enemyFlag: Readonly<Point> | null;
  /** The free enemies in sight, and those of them that are in this team's territory. */
  readonly foes: Player[];
  readonly intruders: Player[];
  /** The enemy that has this team's flag, if it is in sight. */
  thief: Self | null;
  ourCarrier: Self | null;
  /** Whether a team-mate is in jail or on the way there. */
  hasPrisoners: boolean;
  /** How many team-mates have called each enemy in this tick, by its index. */
  readonly calls: number[];
  tick: number;
}

/** What a player remembers from tick to tick. */
export interface Mind {
  /** From 0 up to 1, drawn from the seed. It makes players of one role take different lines. */
  readonly quirk: number;
  /** Its place among the team-mates of its role: a count from 0, and a share between 0 and 1. */
  rank: number;
  post: number;
  /** The index of the enemy that it chased last. */
  quarry: number;
  /** How hard it is turning away from enemies. The sign is the way. */
  swerve: number;
  /** The way that it is going round a barrier: 1, −1, or 0 in the open. */
  detour: number;
  /** How many places it has searched. */
  leg: number;
  isCuttingIn: boolean;
  /** Its rescues and the times it was caught, together, when it was last at home. */
  deedsAtHome: number;
}

export function newMind(quirk: number): Mind {
  return {
    quirk,
    rank: 0,
    post: 0.5,
    quarry: -1,
    swerve: 0,
    detour: 0,
    leg: 0,
    isCuttingIn: false,
    deedsAtHome: 0,
  };
}

export function newSight(
  side: Side,
  rules: FlagRules,
  guardZone: Circle,
  obstacles: readonly Circle[],
): Sight {
  return {
    rules,
    forward: side === 'HOME' ? 1 : -1,
    base: baseOf(side, rules),
    enemyJail: jailOf(opponentOf(side), rules),
    obstacles,
    guardZone,
    ownFlag: baseOf(side, rules),
    enemyFlag: null,
    foes: [],
    intruders: [],
    thief: null,
    ourCarrier: null,
    hasPrisoners: false,
    calls: [],
    tick: 0,
  };
}
