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
  const encounters = pairingsOf(schedule, tallies).flatMap(encountersIn);
  const rows = Array.from({ length: schedule.size }, (_, entrant) => blank(entrant));
  for (const { entrant, pairing, tally } of encounters) {
    const row = rows[entrant]!;
    add(row, tally);
    if (schedule.format === 'SINGLE_ELIMINATION' && pairing.winner !== entrant) {
      row.eliminatedInRound = pairing.round;
    }
  }

  const reach = (row: Standing): number => row.eliminatedInRound ?? schedule.size;
  const byMerit = (a: Standing, b: Standing): number => reach(b) - reach(a) || b.points - a.points;
  const headToHead = rows.map(({ entrant }) => blank(entrant));
  for (const { entrant, opponent, tally } of encounters) {
    if (byMerit(rows[entrant]!, rows[opponent]!) === 0) add(headToHead[entrant]!, tally);
  }
  return rows.sort(
    (a, b) =>
      byMerit(a, b) ||
      headToHead[b.entrant]!.points - headToHead[a.entrant]!.points ||
      b.scoreFor - b.scoreAgainst - (a.scoreFor - a.scoreAgainst) ||
      a.entrant - b.entrant,
  );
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
  return { entrant, ...counts, scoreFor: 0, scoreAgainst: 0, eliminatedInRound: null };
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
