import { rulesOf, type League } from '../api/leagues.js';
import { checkSide, drawSide, type SideInput } from '../api/sides.js';
import { entryOf } from '../games/games.js';
import { withoutProgram } from './program-choice.js';

/** A line-up that a league's rules allow: the member's own, the game's usual, or else a drawn one. */
export async function startingSide(league: League, signal?: AbortSignal): Promise<SideInput> {
  const { id, game, ownEntry } = league;
  if (ownEntry) return lineupOf(ownEntry.entrant);
  const { lineup } = entryOf(game).practice;
  const { valid } = await checkSide(game, lineup, rulesOf(league), signal);
  return valid ? lineup : lineupOf(await drawSide(game, rulesOf(league), id, signal));
}

/** A side without its name, its colour or its program. */
export function lineupOf({ name: _name, color: _color, ...side }: SideInput): SideInput {
  const { programRevision: _revision, ...lineup } = withoutProgram(side);
  return lineup;
}
