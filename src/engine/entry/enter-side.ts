import type { SideInput } from '../../entrants/sides/side.shapes.js';
import type {
  Appraisal,
  Enlistment,
  GameApi,
  PlayableGame,
  Recruiter,
} from '../../games/game-api.js';
import type { SavedLookup } from '../../platform/database/saved-lookup.js';
import type { Lineup } from '../game.js';
import { joinPath } from '../input/fault.js';
import { InvalidInput, within } from '../input/invalid-input.js';
import { isSameJson } from '../input/json.js';
import { deriveSeed, SeededRandom } from '../random.js';
import type { SideKey } from '../side.js';

/** One game under one set of rules, for one caller: all that reading a side depends on. */
export interface Contest<Game extends PlayableGame = GameApi> {
  game: Game;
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

/** Settles the rules, and hands over to `read`. Faults come out under the game's path in an input. */
export function inContest<Game extends PlayableGame, Result>(
  game: Game,
  rules: object | undefined,
  lookup: SavedLookup,
  read: (contest: Contest<Game>) => Promise<Result>,
): Promise<Result> {
  return within(joinPath('game', game.engine.id), async () => {
    const terms = await within('rules', () => game.recruiter.terms(rules ?? {}, lookup));
    return read({ game, terms, lookup });
  });
}

/** Reads a side that is saved or given in place. Null for one that is still to be drawn. */
export async function enterSide(
  contest: Contest<PlayableGame>,
  side: SideInput,
): Promise<Entry | null> {
  const { id, random, name, color, ...roster } = side;
  refuseMixedForms(contest.game.recruiter, [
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
  { game: { recruiter }, terms, lookup }: Contest<PlayableGame>,
  roster: object,
  { id, name, color }: SideInput = {},
): Promise<Entry> {
  const { squad, memberIds } = await recruiter.enlist(roster, terms, lookup);
  return {
    squad,
    memberIds,
    savedId: id ?? null,
    name: name ?? null,
    color: color ?? null,
    appraisal: recruiter.appraise(squad, terms),
  };
}

/** Each side has a stream of its own, so drawing one changes neither the other nor the match. */
export function drawRoster(
  { game, terms }: Contest<PlayableGame>,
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

function refuseMixedForms({ rosterFields, hasDefaultSide }: Recruiter, forms: string[]): void {
  if (forms.length === 1 || (forms.length === 0 && hasDefaultSide)) return;
  const found = forms.length === 0 ? 'has none of these' : `mixes ${forms.join(' and ')}`;
  throw InvalidInput.at(
    '',
    `A side is saved (id), random (random: true) or given in place (${rosterFields.join(', ')}). ` +
      `This one ${found}.`,
  );
}

/** Whether the rules are the game's own, be they left out or spelt out. */
export async function hasDefaultRules({ game, terms, lookup }: Contest): Promise<boolean> {
  const { recruiter } = game;
  return recruiter.isDefault?.(terms) ?? isSameJson(terms, await recruiter.terms({}, lookup));
}
