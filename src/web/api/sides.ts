import { api, unwrap, type Schemas } from './api.js';
import type { GameId } from './catalogue.js';

/** A side as the API takes it: saved (`id`), drawn from the seed (`random`), or given in place. */
export type SideOf<Game extends keyof Schemas['MatchGameInput']> = NonNullable<
  Schemas['MatchGameInput'][Game]
>['home'];

/** A side of any game, of which the pages read only these fields. */
export interface SideInput {
  id?: string | null;
  random?: boolean | null;
  name?: string | null;
  color?: string | null;
  program?: Schemas['SideProgramInput'] | null;
  programId?: string | null;
  programRevision?: number | null;
  playbook?: string | null;
}

/** The playbook of a side that names none. */
export const CLASSIC = 'CLASSIC';

/** Only the rules that differ from their defaults. */
export type Rules = Record<string, number | boolean>;

/** A request's `game`. Empty rules are left out, since a game may have no such field. */
export function gameInput<Input extends { rules: object }>(
  game: GameId,
  { rules, ...input }: Input,
): Record<GameId, object> {
  return { [game]: Object.keys(rules).length === 0 ? input : { ...input, rules } };
}

export interface Contest {
  home: SideInput;
  away: SideInput;
  rules?: Rules;
}

/** The sides and rules in the input of a study's example match. */
export function contestOf(game: GameId, example: object): Contest {
  return (example as { game: Record<GameId, Contest> }).game[game]!;
}

/** The API's word on a side: what it spends, its faults, and the side spelt out. */
export type Appraisal = Omit<Schemas['EntrantValidation'], 'game'>;

export function checkSide(
  game: GameId,
  entrant: SideInput,
  rules: Rules,
  signal?: AbortSignal,
): Promise<Appraisal> {
  const body = { game: gameInput(game, { entrant, rules }) };
  return unwrap(api.POST('/v1/entrants/validate', { body, signal }));
}

/** The same seed and rules always give the same side. */
export async function drawSide(
  game: GameId,
  rules: Rules,
  seed?: string,
  signal?: AbortSignal,
): Promise<SideInput> {
  const body = { seed, game: gameInput(game, { rules }) };
  return (await unwrap(api.POST('/v1/entrants/random', { body, signal }))).entrant;
}

export function startMatch(
  game: GameId,
  contest: Required<Contest>,
  seed?: string,
): Promise<string> {
  return submitMatch({ seed, game: gameInput(game, contest) });
}

/** Gives the address of the match's page. */
export async function submitMatch(body: Schemas['MatchInput']): Promise<string> {
  const { id } = await unwrap(api.POST('/v1/matches', { body }));
  return `/matches/${id}`;
}
