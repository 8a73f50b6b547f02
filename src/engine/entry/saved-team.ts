import type { TeamEntity } from '../../entrants/teams/team.entity.js';
import type { SavedSide } from '../../games/game-api.js';
import type { SavedLookup } from '../../platform/database/saved-lookup.js';
import { quote } from '../input/fault.js';
import { InvalidInput } from '../input/invalid-input.js';
import { requireSaved } from './require-saved.js';

/** How a game whose sides are teams finds the side that an `id` names. */
export async function savedTeam<Roster>(
  game: string,
  id: string,
  lookup: SavedLookup,
): Promise<SavedSide<Roster>> {
  const team = await requireSaved<TeamEntity>(lookup, 'teams', { noun: 'team', id, path: 'id' });
  if (team.game !== game) {
    throw InvalidInput.at('id', `The team ${quote(team.name)} plays ${team.game}, not ${game}.`);
  }
  return { name: team.name, color: team.color, roster: team.roster as Roster };
}
