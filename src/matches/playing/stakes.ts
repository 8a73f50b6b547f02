// What a match counts for: its entrants' records, and their ratings.
import type { Contest, SavedIds, StoredEntrant } from '../../engine/entry/enter.js';
import type { Recruiter, Settlement } from '../../engine/entry/recruiter.js';
import { quote } from '../../engine/input/fault.js';
import { FUEL_RULES } from '../../engine/programs/program.js';
import type { SideKey } from '../../engine/side.js';

const NOT_RIVALS = 'Only a match between two different saved teams or bots is rated.';
const CHANGED_RULES = 'Its rules are not the defaults.';
const CHOSEN_SEED = 'Its seed was chosen, so its result could be known beforehand.';
const BY_A_USER = 'A user submitted it, and could choose whom to play and how often.';
/** Release 1.0.0 did not store which of the two it was. */
const RULES_OR_SEED = 'Its rules are not the defaults, or its seed was chosen.';

export interface MatchTerms extends Settlement {
  /** The rules as they were sent, which include those of recruiting. */
  givenRules?: object;
  mayBeRated: boolean;
  /** What about its rules, its seed or its submitter keeps it from being rated. */
  unratedReason?: string;
}

export interface Stakes {
  countsForRecords: boolean;
  rated?: true;
  /** Stored only for saved rivals. */
  unratedReason?: string;
}

export function termsOf(
  { game, terms, lookup }: Contest,
  settled: Settlement,
  isSeedChosen: boolean,
): MatchTerms {
  if (lookup.isForUser) return { ...settled, mayBeRated: false, unratedReason: BY_A_USER };
  const isDefault = game.recruiter.isDefault(terms);
  if (isDefault && !isSeedChosen) return { ...settled, mayBeRated: true };
  return { ...settled, mayBeRated: false, unratedReason: isDefault ? CHOSEN_SEED : CHANGED_RULES };
}

export function stakesOf(
  recruiter: Recruiter,
  terms: MatchTerms,
  home: StoredEntrant,
  away: StoredEntrant,
): Stakes {
  const isLegalByDefault = ({ lineup }: StoredEntrant): boolean =>
    recruiter.appraise(lineup, recruiter.defaultTerms).faults.length === 0;
  const countsForRecords =
    terms.countsForRecords &&
    [home, away].every(
      (side) =>
        isLegalByDefault(side) && !side.saved.hasOtherPlaybook && isTrueToItsProgram(side, terms),
    );
  if (!areRivals({ home: home.saved, away: away.saved })) return { countsForRecords };
  const unratedReason =
    terms.unratedReason ??
    whyNotItself(home, away) ??
    whyMismatched(recruiter, home, away) ??
    (terms.mayBeRated ? null : RULES_OR_SEED);
  return { countsForRecords, ...(unratedReason === null ? { rated: true } : { unratedReason }) };
}

export function unratedReasonOf(
  match: Stakes & { saved: Record<SideKey, SavedIds> },
): string | null {
  if (match.rated) return null;
  return match.unratedReason ?? (areRivals(match.saved) ? RULES_OR_SEED : NOT_RIVALS);
}

/** Whether any two of a field could play a rated match. */
export function hasRatedPair(recruiter: Recruiter, entrants: readonly StoredEntrant[]): boolean {
  const divisions = entrants
    .filter(
      (side) =>
        side.saved.id !== null && !whyNotItself(side) && !recruiter.whyUnrated?.(side.lineup),
    )
    .map(({ lineup }) => recruiter.division?.(lineup));
  return new Set(divisions).size < divisions.length;
}

function areRivals({ home, away }: Record<SideKey, SavedIds>): boolean {
  return home.id !== null && away.id !== null && home.id !== away.id;
}

/** Whoever may submit could otherwise make a rival forfeit, with a broken program or too little fuel. */
function isTrueToItsProgram({ lineup, saved }: StoredEntrant, { rules }: MatchTerms): boolean {
  if (!lineup.program) return true;
  const hasUsualFuel = Object.entries(FUEL_RULES).every(
    ([name, field]) => (rules as Record<string, unknown>)[name] === field.default,
  );
  return hasUsualFuel && !saved.hasOtherProgram;
}

function whyNotItself(...sides: StoredEntrant[]): string | null {
  const side = sides.find(({ saved }) => saved.hasOtherProgram ?? saved.hasOtherPlaybook);
  if (!side) return null;
  const player = side.saved.hasOtherProgram ? 'program' : 'playbook';
  return `${quote(side.lineup.name)} is played by a ${player} other than its own.`;
}

function whyMismatched(recruiter: Recruiter, ...sides: StoredEntrant[]): string | null {
  const lineups = sides.map(({ lineup }) => lineup);
  const reason = lineups.map((lineup) => recruiter.whyUnrated?.(lineup)).find(Boolean);
  if (reason) return reason;
  const divisions = lineups.map((lineup) => recruiter.division?.(lineup));
  if (new Set(divisions).size === 1) return null;
  const placed = lineups.map(({ name }, side) => `${quote(name)} (${divisions[side]!})`);
  return `${placed.join(' and ')} are in different divisions.`;
}
