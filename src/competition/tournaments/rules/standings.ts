import type { Pairing, Tallies, Tally } from './pairing.js';
import { pairingsOf, type Schedule } from './schedule.js';

export interface Standing {
  entrant: number;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  points: number;
  scoreFor: number;
  scoreAgainst: number;
  hadBye: boolean;
  eliminatedInRound: number | null;
}

/** A played pairing, as one of its two entrants saw it. */
interface Encounter {
  entrant: number;
  opponent: number;
  pairing: Pairing;
  tally: Tally;
}

/**
 * Best first: by how far each got in a bracket, then points, points among those still level, score
 * difference and seeding.
 */
export function standingsOf(schedule: Schedule, tallies: Tallies): Standing[] {
  const pairings = pairingsOf(schedule, tallies);
  const encounters = pairings.flatMap(encountersIn);
  const rows = totalsOf(schedule, encounters);
  for (const { first, decidedBy } of pairings) if (decidedBy === 'BYE') rows[first!]!.hadBye = true;
  for (const { entrant, pairing } of encounters) {
    if (schedule.format === 'SINGLE_ELIMINATION' && pairing.winner !== entrant) {
      rows[entrant]!.eliminatedInRound = pairing.round;
    }
  }

  // A bye can earn neither points nor score, so those who got past it are compared without that round.
  const hasByes = rows.some(({ hadBye }) => hadBye);
  const compared = encounters.filter(
    ({ entrant, pairing }) => !(hasByes && pairing.round === 1 && pairing.winner === entrant),
  );
  const totals = totalsOf(schedule, compared);
  const reach = (entrant: number): number => rows[entrant]!.eliminatedInRound ?? schedule.size;
  const margin = (entrant: number): number =>
    totals[entrant]!.scoreFor - totals[entrant]!.scoreAgainst;
  const byMerit = (a: number, b: number): number =>
    reach(b) - reach(a) || totals[b]!.points - totals[a]!.points;
  const headToHead = totalsOf(
    schedule,
    compared.filter(({ entrant, opponent }) => byMerit(entrant, opponent) === 0),
  );
  return rows.toSorted(
    ({ entrant: a }, { entrant: b }) =>
      byMerit(a, b) ||
      headToHead[b]!.points - headToHead[a]!.points ||
      margin(b) - margin(a) ||
      a - b,
  );
}

function totalsOf({ size }: Schedule, encounters: readonly Encounter[]): Standing[] {
  const rows = Array.from({ length: size }, (_, entrant) => blank(entrant));
  for (const { entrant, tally } of encounters) add(rows[entrant]!, tally);
  return rows;
}

function encountersIn(pairing: Pairing): Encounter[] {
  const { first, second, tally } = pairing;
  if (first === null || second === null || tally === null) return [];
  const [won, lost, drawn, scoreFor, scoreAgainst] = tally;
  const mirrored: Tally = [lost, won, drawn, scoreAgainst, scoreFor];
  return [
    { entrant: first, opponent: second, pairing, tally },
    { entrant: second, opponent: first, pairing, tally: mirrored },
  ];
}

function blank(entrant: number): Standing {
  const counts = { played: 0, won: 0, drawn: 0, lost: 0, points: 0 };
  return {
    entrant,
    ...counts,
    scoreFor: 0,
    scoreAgainst: 0,
    hadBye: false,
    eliminatedInRound: null,
  };
}

function add(row: Standing, [won, lost, drawn, scoreFor, scoreAgainst]: Tally): void {
  row.played += won + lost + drawn;
  row.won += won;
  row.drawn += drawn;
  row.lost += lost;
  row.points += won + drawn / 2;
  row.scoreFor += scoreFor;
  row.scoreAgainst += scoreAgainst;
}
