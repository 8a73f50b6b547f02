import type { SavedSide } from '../games/game-api.js';
import { quote } from '../platform/errors/domain-error.js';
import { InvalidInput } from '../platform/errors/invalid-input.js';
import { requireSaved } from '../saved/require-saved.js';
import type { SavedLookup } from '../saved/saved-lookup.js';
import type { TeamEntity } from './team.entity.js';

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
