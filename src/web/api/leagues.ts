import { allItems, api, LARGEST_PAGE, unwrap, type Schemas } from './api.js';
import type { GameId } from './catalogue.js';
import type { Rules } from './sides.js';

export type League = Schemas['League'];
export type Entry = Schemas['LeagueEntry'];
export type Standing = Schemas['LeagueStanding'];

/** A user's own leagues, or a key's whole workspace's. */
export function listLeagues(
  filter: { game?: GameId; status?: League['status'] },
  signal: AbortSignal,
): Promise<League[]> {
  return allItems((after) =>
    api.GET('/v1/leagues', { params: { query: { ...filter, after } }, signal }),
  );
}

export function readLeague(id: string, signal: AbortSignal): Promise<League> {
  return unwrap(api.GET('/v1/leagues/{id}', { params: { path: { id } }, signal }));
}

/** Best first. */
export function listStandings(id: string, signal: AbortSignal): Promise<Standing[]> {
  return allItems((after) =>
    api.GET('/v1/leagues/{id}/standings', {
      params: { path: { id }, query: { first: LARGEST_PAGE, after } },
      signal,
    }),
  );
}

/** They may hold words and lists too, which the forms pass on untouched. */
export function rulesOf(league: League): Rules {
  return league.rules as Rules;
}

export function isChallenge({ metadata }: Schemas['Match']): boolean {
  return (metadata as { league?: string } | null)?.league === 'challenge';
}

/** The playbook of a league in which each entry chooses its own. */
export const ANY_PLAYBOOK = 'ANY';

export function fixedPlaybookOf({ playbook }: League): string | undefined {
  return playbook === ANY_PLAYBOOK ? undefined : playbook;
}
