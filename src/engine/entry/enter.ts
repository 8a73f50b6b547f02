// From the sides that a caller sends to entrants that can play.
import type { SideInput } from '../game-shapes.js';
import type { Game, Named, PlaybookName } from '../game.js';
import { faultsUnder } from '../input/fault.js';
import { InvalidInput, readEach, refuseIfAny, within } from '../input/invalid-input.js';
import { DEFAULT_PLAYBOOK, playedBy, requirePlaybook } from '../playbooks.js';
import type { ProgramReference } from '../programs/program.js';
import { deriveSeed, SeededRandom } from '../random.js';
import type { SideKey } from '../side.js';
import { readProgram } from './program-shelf.js';
import type { Appraisal, Settlement } from './recruiter.js';
import type { SavedLookup } from './saved.js';

export interface MatchUp {
  home: SideInput;
  away: SideInput;
  rules?: object;
}

/** One game under one set of rules, for one caller: all that reading a side depends on. */
export interface Contest {
  game: Game;
  terms: unknown;
  lookup: SavedLookup;
}

/** The saved team or bot that a side is, and its saved members. */
export interface SavedIds {
  id: string | null;
  memberIds: string[];
  /** Set if the side gave it a program other than the one that it is saved with. */
  hasOtherProgram?: true;
  /** The same for its playbook. */
  hasOtherPlaybook?: true;
  /** Set if the side is a user's entry in a league. */
  entry?: { id: string; userId: string };
}

/** A team or bot with everything looked up. */
export interface Entrant {
  name: string | null;
  color: string | null;
  lineup: object;
  playbook: PlaybookName;
  program: ProgramReference | null;
  saved: SavedIds;
  appraisal: Appraisal;
}

/** What a run keeps of an entrant. */
export interface StoredEntrant {
  lineup: Named;
  saved: SavedIds;
}

/** Reads a side that is saved or given in place. Null for one that is still to be drawn. */
export async function readSide(contest: Contest, side: SideInput): Promise<Entrant | null> {
  const { id, random, name, color, playbook, program, programId, programRevision, ...roster } =
    side;
  refuseMixedForms(contest.game, [
    ...(id === undefined ? [] : ['id']),
    ...(random ? ['random'] : []),
    ...Object.keys(roster).slice(0, 1),
  ]);
  if (random) return null;

  const saved = id === undefined ? null : await contest.game.recruiter.saved(id, contest.lookup);
  const ownId = saved?.programId ?? undefined;
  const ownPlaybook = saved?.playbook ?? DEFAULT_PLAYBOOK;
  const entrant = await readRoster(contest, saved?.roster ?? roster, {
    playbook: playbook ?? ownPlaybook,
    program,
    programId: programId ?? (program ? undefined : ownId),
    programRevision,
    id,
    name: name ?? saved?.name,
    color: color ?? saved?.color ?? undefined,
  });
  const isOwn = !program && (programId ?? ownId) === ownId && programRevision === undefined;
  if (saved && !isOwn) entrant.saved.hasOtherProgram = true;
  if (saved && entrant.playbook !== ownPlaybook) entrant.saved.hasOtherPlaybook = true;
  return entrant;
}

export async function readRoster(
  { game, terms, lookup }: Contest,
  roster: object,
  side: SideInput = {},
): Promise<Entrant> {
  const { recruiter } = game;
  const { id, name, color } = side;
  const lineup = await recruiter.enlist(roster, terms, lookup);
  return {
    name: name ?? null,
    color: color ?? null,
    lineup,
    playbook: requirePlaybook(game, side.playbook),
    program: await readProgram(game.id, side, lookup.programs),
    saved: { id: id ?? null, memberIds: recruiter.memberIds(roster) },
    appraisal: recruiter.appraise(lineup, terms),
  };
}

/** Like `readSide`, but refuses an entrant that cannot play. */
export async function enterGiven(contest: Contest, side: SideInput): Promise<Entrant | null> {
  const entrant = await readSide(contest, side);
  refuseIfAny(entrant?.appraisal.faults ?? []);
  return entrant;
}

/** Enters the roster that was drawn for the side at `path`. */
export async function enterDrawn(
  contest: Contest,
  roster: object,
  side: SideInput,
  path = '',
): Promise<Entrant> {
  const entrant = await within(path, () => readRoster(contest, roster, side));
  refuseIfAny(faultsUnder(path, entrant.appraisal.faults));
  return entrant;
}

/** Each side has a stream of its own, so drawing one changes neither the other nor the match. */
export function drawRoster(
  { game, terms }: Contest,
  seed: string,
  side: SideKey,
  opponent: Entrant | null,
): object {
  const random = new SeededRandom(deriveSeed(seed, side));
  return game.recruiter.draw(terms, opponent?.lineup ?? null, random);
}

/** Both sides, checked against each other. A random one is drawn last, to match its opponent. */
export async function enterMatchUp(
  contest: Contest,
  matchUp: MatchUp,
  seed: string,
): Promise<Record<SideKey, StoredEntrant> & Settlement> {
  const [givenHome = null, givenAway = null] = await readEach(
    ['home', 'away'] as const,
    (key) => key,
    (key) => enterGiven(contest, matchUp[key]),
  );
  const draw = (key: SideKey, opponent: Entrant | null): Promise<Entrant> =>
    enterDrawn(contest, drawRoster(contest, seed, key, opponent), matchUp[key], key);
  const home = givenHome ?? (await draw('home', givenAway));
  const away = givenAway ?? (await draw('away', givenHome));
  return {
    ...contest.game.recruiter.settle({ home: home.lineup, away: away.lineup }, contest.terms),
    home: toStore(home, 'Home'),
    away: toStore(away, 'Away'),
  };
}

export function toStore(entrant: Entrant, defaultName: string): StoredEntrant {
  const { name, color, lineup, saved } = entrant;
  return {
    lineup: { name: name ?? defaultName, color, ...lineup, ...playedBy(entrant) },
    saved,
  };
}

/** A side of a config as it can be sent back, in place. */
export function sideInPlace(
  { recruiter }: Game,
  { name, color, playbook, program, ...lineup }: Named,
): object {
  return {
    name,
    ...(color !== null && { color }),
    ...recruiter.rosterOf(lineup),
    ...playedBy({ playbook, program }),
  };
}

export function idsOf({ id, memberIds }: SavedIds): string[] {
  return id === null ? memberIds : [id, ...memberIds];
}

function refuseMixedForms({ recruiter, fields }: Game, forms: string[]): void {
  if (forms.length === 1 || (forms.length === 0 && !recruiter.needsRoster)) return;
  const found = forms.length === 0 ? 'has none of these' : `mixes ${forms.join(' and ')}`;
  throw InvalidInput.at(
    '',
    `A side is saved (id), random (random: true) or given in place (${Object.keys(fields.side).join(', ')}). ` +
      `This one ${found}.`,
  );
}
