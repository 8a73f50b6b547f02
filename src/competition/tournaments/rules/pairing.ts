export type Format = 'ROUND_ROBIN' | 'SINGLE_ELIMINATION';
export type Decider = 'WINS' | 'SCORE' | 'SEEDING' | 'BYE';

/** What the matches of one pairing came to. A tuple, because a tournament stores thousands. */
export type Tally = [
  firstWins: number,
  secondWins: number,
  draws: number,
  firstScore: number,
  secondScore: number,
];

/** Here an entrant is its place in the seeding, with 0 for the top seed. */
export interface Pairing {
  /** From 1, through the whole tournament. */
  number: number;
  /** From 1. */
  round: number;
  /** Null until the round before has decided who it is. */
  first: number | null;
  /** Null for a bye too. */
  second: number | null;
  /** Null until all its matches have been played. */
  tally: Tally | null;
  winner: number | null;
  decidedBy: Decider | null;
}

/** A pairing that has matches. */
export type Meeting = Pairing & { first: number; second: number };
export type Verdict = Pick<Pairing, 'winner' | 'decidedBy'>;

/** The tally of each pairing that has been played, by its number. */
export type Tallies = Partial<Record<number, Tally>>;

export const UNDECIDED: Verdict = { winner: null, decidedBy: null };

export function isMeeting(pairing: Pairing): pairing is Meeting {
  return pairing.first !== null && pairing.second !== null;
}

/** Goes to the first entrant if its lead is positive, and to the second if it is negative. */
export function verdictBy(
  decidedBy: Decider,
  lead: number,
  { first, second }: Pick<Meeting, 'first' | 'second'>,
): Verdict | null {
  return lead === 0 ? null : { winner: lead > 0 ? first : second, decidedBy };
}
