// The API allows namesakes, but no list could tell them apart, so the arena gives no owner any.
import { ScrimmageError } from '../api/api.js';
import type { GameId } from '../api/catalogue.js';
import { belongsTo, ownId } from '../api/ownership.js';
import { byName, type SavedEntrant } from '../api/saved-entrants.js';
import type { SideInput } from '../api/sides.js';
import { entryOf } from '../games/games.js';

/**
 * Saves a side as a new bot or team, or offers to replace the one that has its name. `create`
 * stands in for the game's usual way.
 */
export async function saveByName(
  game: GameId,
  side: SideInput,
  create?: (name: string) => Promise<SavedEntrant>,
): Promise<SavedEntrant> {
  const store = entryOf(game).editor.store!;
  const namesake = await findNamesake(game, side, ownId());
  if (!namesake) return create ? create(nameOf(side)) : store.save(side);
  if (confirm(`${sayTaken(game, side)} Replace it with this one? Its record stays.`)) {
    return store.save(side, namesake);
  }
  throw nameTaken(game, side);
}

/** Saves a side over the one that it was made from, unless it has been given another's name. */
export async function saveEdits(
  game: GameId,
  side: SideInput,
  base: SavedEntrant,
): Promise<SavedEntrant> {
  const namesake =
    nameOf(side) === base.name ? undefined : await findNamesake(game, side, base.ownerId);
  if (namesake && namesake.id !== base.id) throw nameTaken(game, side);
  return entryOf(game).editor.store!.save(side, base);
}

function nameOf({ name }: SideInput): string {
  return name?.trim() ?? '';
}

async function findNamesake(
  game: GameId,
  side: SideInput,
  owner?: string | null,
): Promise<SavedEntrant | undefined> {
  const saved = await byName(entryOf(game).editor.store!.list());
  return saved.find((one) => one.name === nameOf(side) && belongsTo(one, owner));
}

function sayTaken(game: GameId, side: SideInput): string {
  return `A ${entryOf(game).entrant} called “${nameOf(side)}” is already saved.`;
}

function nameTaken(game: GameId, side: SideInput): ScrimmageError {
  const detail = `${sayTaken(game, side)} Choose another name.`;
  const errors = [{ path: 'name', message: detail }];
  return new ScrimmageError({ status: 409, code: 'NAME_TAKEN', detail, errors });
}
