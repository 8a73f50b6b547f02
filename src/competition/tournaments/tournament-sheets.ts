import { writeCell } from '../../entrants/sheets/cell.js';
import type { Value } from '../../entrants/sheets/column.js';
import { writeCsv } from '../../entrants/sheets/csv.js';
import type { MatchView } from '../../matches/playing/match.shapes.js';
import type { StandingView } from './tournament.shapes.js';

type Row = Record<string, Value | null>;

const STANDING_HEADINGS = [
  ...['rank', 'name', 'seeding', 'played', 'won', 'drawn', 'lost', 'points'],
  ...['scoreFor', 'scoreAgainst', 'eliminatedInRound', 'id', 'hadBye'],
];
const RESULT_HEADINGS = [
  ...['round', 'pairing', 'home', 'away', 'winner', 'homeScore', 'awayScore'],
  ...['reason', 'ticks', 'seed', 'matchId', 'winnerName'],
];

export function standingsSheet(standings: readonly StandingView[]): string {
  const rows = standings.map(({ entrant: { id, name, seeding }, ...counts }) => ({
    ...counts,
    id,
    name,
    seeding,
  }));
  return sheetOf(STANDING_HEADINGS, rows);
}

/** For a match that has completed. Its metadata holds its round and pairing. */
export function resultRow({ id, seed, metadata, home, away, result }: MatchView): Row {
  const { winner, homeScore, awayScore, reason, ticks } = result!;
  const winnerName = winner && { HOME: home, AWAY: away }[winner].name;
  const outcome = { winner, winnerName, homeScore, awayScore, reason, ticks };
  return { ...metadata, home: home.name, away: away.name, ...outcome, seed, matchId: id };
}

export function resultsSheet(rows: readonly Row[]): string {
  return sheetOf(RESULT_HEADINGS, rows);
}

export function sheetOf(headings: string[], rows: readonly Row[]): string {
  const cells = rows.map((row) => headings.map((heading) => writeCell(row[heading] ?? undefined)));
  return writeCsv([headings, ...cells]);
}
