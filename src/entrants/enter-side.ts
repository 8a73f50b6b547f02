import type { Lineup } from '../engine/game.js';
import { deriveSeed, SeededRandom } from '../engine/random.js';
import type { SideKey } from '../engine/side.js';
import type { Appraisal, Enlistment, GameApi } from '../games/game-api.js';
import { InvalidInput } from '../platform/errors/invalid-input.js';
import { fieldsOf } from '../platform/shapes/field.js';
import type { SavedLookup } from '../saved/saved-lookup.js';
import { SideInput } from './side.input.js';

/** One game under one set of rules, for one caller: all that reading a side depends on. */
export interface Contest {
  game: GameApi;
  terms: unknown;
  lookup: SavedLookup;
}

/** A side with everything looked up. */
export interface Entry extends Enlistment<object> {
  savedId: string | null;
  name: string | null;
  color: Lineup['color'];
  appraisal: Appraisal;
}

/** Reads a side that is saved or given in place. Null for one that is still to be drawn. */
export async function enterSide(contest: Contest, side: SideInput): Promise<Entry | null> {
  const { id, random, name, color, ...roster } = side;
  refuseMixedForms(contest.game, [
    ...(id === undefined ? [] : ['id']),
    ...(random ? ['random'] : []),
    ...Object.keys(roster).slice(0, 1),
  ]);
  if (random) return null;

  const saved = id === undefined ? null : await contest.game.recruiter.saved(id, contest.lookup);
  return enterRoster(contest, saved?.roster ?? roster, {
    id,
    name: name ?? saved?.name,
    color: color ?? saved?.color ?? undefined,
  });
}

export async function enterRoster(
  { game: { recruiter }, terms, lookup }: Contest,
  roster: object,
  { id, name, color }: SideInput = {},
): Promise<Entry> {
  const enlistment = await recruiter.enlist(roster, terms, lookup);
  return {
    ...enlistment,
    savedId: id ?? null,
    name: name ?? null,
    color: color ?? null,
    appraisal: recruiter.appraise(enlistment.squad, terms),
  };
}

/** Each side has a stream of its own, so drawing one changes neither the other nor the match. */
export function drawRoster(
  { game, terms }: Contest,
  seed: string,
  side: SideKey,
  opponent: Entry | null,
): object {
  const random = new SeededRandom(deriveSeed(seed, side));
  return game.recruiter.draw(terms, opponent?.squad ?? null, random);
}

/** A squad as JSON that can be sent as a side. It names no saved team or bot, so it never changes. */
export function inPlace({ recruiter }: GameApi, squad: object): object {
  return recruiter.rosterOf?.(squad) ?? squad;
}

function refuseMixedForms(game: GameApi, forms: string[]): void {
  if (forms.length === 1 || (forms.length === 0 && game.hasDefaultSide)) return;
  const common = fieldsOf(SideInput);
  const fields = [...fieldsOf(game.sideInput).keys()].filter((name) => !common.has(name));
  const found = forms.length === 0 ? 'has none of these' : `mixes ${forms.join(' and ')}`;
  throw InvalidInput.at(
    '',
    `A side is saved (id), random (random: true) or given in place (${fields.join(', ')}). ` +
      `This one ${found}.`,
  );
}
