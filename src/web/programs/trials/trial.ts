// How a program is being tried out, and what it last played.
import type { Schemas } from '../../api/api.js';
import type { Code } from '../../api/programs.js';
import type { Rules, SideInput } from '../../api/sides.js';

export interface Trials {
  /** The saved bot or team that the program plays. Empty for the game's usual line-up. */
  lineupId: string;
  /** A saved entrant's or program's id, or a tactic. Empty for the line-up's own playbook. */
  opponent: string;
  /** Beneath the program. Left out, it is the league's, or else the line-up's. */
  playbook?: string;
  /** Left out, it is a saved opponent's own, or else the same as the program's. */
  opponentPlaybook?: string;
  side: Schemas['Side'];
  seed: string;
  rules: Rules;
  /** The league that it is written for, whose line-up then takes the place of the usual. */
  league?: { id: string; lineup: SideInput; playbook?: string };
  /** The revision to compare with, or 0 for the playbook. Left out, the last that differs. */
  rival?: number;
  match?: { id: string; side: Schemas['Side']; code: Code };
  comparison?: { id: string; rival: number; code: Code };
}

export const PLAYBOOK = 0;

export function rivalName(rival: number): string {
  return rival === PLAYBOOK ? 'The playbook' : `Revision ${rival}`;
}

/** The seed is fixed, so that two runs differ only by their code. */
export const FIRST_TRIALS: Trials = {
  lineupId: '',
  opponent: '',
  side: 'HOME',
  seed: '1',
  rules: {},
};
