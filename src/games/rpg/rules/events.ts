import type { Emit } from '../../../engine/game.js';
import type { Side } from '../../../engine/side.js';

/** What opens a tick: a member's action. */
export interface Deed {
  actor: string;
  /** Whether a song multiplied its effect. */
  inspired: boolean;
}

export interface Blow {
  actor: string;
  target: string;
  /** In full, even where the target had less health than this. */
  damage: number;
  /** What the target has left. */
  health: number;
}

/** `mana` is always what the actor has left, and `health` what the target has. */
export type RpgEvent =
  | ({ type: 'STRIKE' } & Deed & Blow)
  | ({ type: 'ARROW' } & Deed & Blow)
  | ({ type: 'SPELL'; mana: number } & Deed & Blow)
  | ({ type: 'KABOOM'; mana: number } & Deed)
  | ({ type: 'KABOOM_HIT' } & Blow)
  | ({ type: 'RAISE'; target: string; health: number; mana: number } & Deed)
  | ({ type: 'MEDITATION'; manaGained: number; mana: number } & Deed)
  | ({ type: 'POISON'; target: string; dose: number; dosesLeft: number } & Deed)
  | ({ type: 'POISON_DAMAGE'; dosesLeft: number } & Blow)
  | { type: 'SONG'; actor: string; side: Side }
  | { type: 'WAIT'; actor: string }
  | { type: 'BERSERK'; target: string; strength: number }
  | { type: 'DEATH'; target: string };

export type RpgEmit = Emit<RpgEvent>;
