import type { TurboTagRules } from '../rules.js';
import type { Ball, Intent, Player, Team } from '../state.js';

export type Seen = Readonly<Player>;

/** What a team's players see: the whole field, as it was before anyone moved. */
export interface Sight {
  readonly rules: Readonly<TurboTagRules>;
  readonly tick: number;
  /** Whether the end is so near that the bonuses matter. */
  readonly isEndgame: boolean;
  readonly ball: Readonly<Ball>;
  readonly own: Readonly<Team>;
  readonly rivals: Readonly<Team>;
  /** The team-mate who goes for the ball or its holder, while the others keep their shape. */
  readonly chaser: Seen | null;
}

/** Turns what a player sees into its intent. It changes nothing else, and draws no randomness. */
export type Behaviour = (self: Seen, sight: Sight, intent: Intent) => void;

export interface Role {
  /** What the play-by-play calls a player who has no name. */
  title: string;
  description: string;
  /** Where it lines up: 0 is the centre line, and 1 its own goal line. */
  startDepth: number;
  withBall: Behaviour;
  withoutBall: Behaviour;
}
