import type { ProgramFailedEvent } from '../events.js';
import type { Names, Outcome } from '../game.js';
import { FAILURE_CAUSES } from './sandbox.js';

export function narrateFailure({ side, cause }: ProgramFailedEvent, names: Names): string {
  return `The program of ${names.side(side)} ${FAILURE_CAUSES[cause]}, and forfeits.`;
}

export function announceForfeit({ winner }: Outcome, failures: number, names: Names): string {
  if (winner === null) return 'Both sides forfeit. It is a draw.';
  const how = failures === 1 ? 'by forfeit' : 'the toss of a coin, since both sides forfeit';
  return `${names.side(winner)} wins ${how}.`;
}
