import type { Rules } from '../components/rules-editor.js';
import type { GameId } from '../games/games.js';
import type { SideInput } from '../games/side-input.js';
import { api, unwrap, type Schemas } from './api.js';

/** The API's word on a side: what it spends, its faults, and the side spelt out. */
export type Appraisal = Schemas['EntrantValidation'];

export function checkSide(
  game: GameId,
  entrant: SideInput,
  rules: Rules,
  signal?: AbortSignal,
): Promise<Appraisal> {
  const body = { game: { [game]: { entrant, rules } } };
  return unwrap(api.POST('/v1/entrants/validate', { body, signal }));
}

/** The same seed and rules always give the same side. */
export async function drawSide(
  game: GameId,
  rules: Rules,
  seed?: string,
  signal?: AbortSignal,
): Promise<SideInput> {
  const body = { seed, game: { [game]: { rules } } };
  return (await unwrap(api.POST('/v1/entrants/random', { body, signal }))).entrant;
}

export function startMatch(
  game: GameId,
  contest: { home: SideInput; away: SideInput; rules: Rules },
  seed?: string,
): Promise<string> {
  return submitMatch({ seed, game: { [game]: contest } });
}

/** Gives the address of the match's page. */
export async function submitMatch(body: Schemas['MatchInput']): Promise<string> {
  const { id } = await unwrap(api.POST('/v1/matches', { body }));
  return `/matches/${id}`;
}
