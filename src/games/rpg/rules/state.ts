import type { Seen } from '../../../engine/game.js';
import { entrantId, type Side } from '../../../engine/side.js';
import type { AbilityName, Kit } from './abilities/ability.js';
import type { ClassDesign } from './classes.js';
import type { CustomAction } from './custom/design.js';
import type { RpgRules } from './rules.js';
import type { Status } from './status.js';

/** A team's member, as the battle has left it. */
export interface Character {
  readonly side: Side;
  readonly rosterIndex: number;
  readonly design: ClassDesign & { readonly name: string };
  readonly kit: Kit;
  /** An index into `ROWS`: 0 is the foremost, and everyone's row without formation. */
  readonly rank: number;
  health: number;
  /** The health at or below which a blow has consequences: 0, or more if an ability watches it. */
  criticalHealth: number;
  mana: number;
  /** Its class's strength, or its berserk one. */
  ownStrength: number;
  /** This and `intelligence` include any boost or weakening. */
  strength: number;
  intelligence: number;
  /** The damage that it can take before it loses health. */
  shield: number;
  status: Status;
  /** How many more of its actions the poison follows. */
  dosesLeft: number;
  /** The damage of each dose. */
  dose: number;
  /** The roster index of the enemy who is credited with the doses. */
  poisonerIndex: number;
  actions: number;
  damageDealt: number;
  damageTaken: number;
  kills: number;
  deaths: number;
}

export interface Party {
  readonly members: readonly Character[];
  /** In roster order. */
  readonly living: Character[];
  /** Whether a song awaits the party's next action. */
  inspired: boolean;
}

/** What an order may say that the actor is doing. */
export const ACTIVITIES = [
  'idle',
  'striking',
  'shooting',
  'casting',
  'raising',
  'meditating',
  'poisoning',
  'singing',
  'waiting',
  'stunned',
] as const;
export type Activity = (typeof ACTIVITIES)[number] | 'dead';

/** All that an ability sees of the action in hand. */
export interface Turn {
  readonly rules: RpgRules;
  actor: Character;
  allies: Party;
  enemies: Party;
  /** What the action's effect is multiplied by: 1, unless a song came before it. */
  power: number;
  /** The one of the action's `Targets` that an order named. Null leaves it to the dice. */
  target: Character | null;
  /** The effects of custom abilities in the battle so far, counted once for each receiver. */
  effectsApplied: number;
}

/** All that the side whose turn it is may know. */
export type Sight = Seen<Turn>;

export type ActionName = AbilityName | CustomAction | 'REST';

/** What the actor is to do. The dice pick whatever is left out, or is not legal. */
export interface Order {
  action?: ActionName;
  /** One of the sight's characters. */
  target?: Seen<Character>;
  /** For the frames, which otherwise go by what the actor did. */
  activity?: Activity;
}

/** A battle is its own latest turn, so that a step allocates nothing. */
export interface Battle extends Turn {
  readonly home: Party;
  readonly away: Party;
  /** If not, a step skips all that they need. */
  readonly hasCustomAbilities: boolean;
  /** 0 if HOME acts first in each round, and 1 if AWAY does. */
  opener: number;
  actions: number;
  /** What the latest actor did. */
  activity: Activity;
}

export function idOf(character: Seen<Character>): string {
  return entrantId(character.side, character.rosterIndex);
}

/** One team's action and the other's answer make one round. */
export function roundOf(action: number): number {
  return Math.ceil(action / 2);
}
