import type { Tally } from '../records/records.js';
import { RECORD_COLUMNS } from './column.js';
import type { FaultList } from './fault-list.js';
import { pick } from './group-entrants.js';
import type { SheetEntrant } from './sheet-format.js';

const MAX_RECORD = 100_000_000;
const RESULTS = ['won', 'lost', 'drawn'] as const;
const BLANK: Tally = { won: 0, lost: 0, drawn: 0 };

/**
 * The record that the sheet gives, with the saved counts for those that it leaves out. Where only
 * `drawn` is missing, the games that are left over were draws.
 */
export function recordOf({ line, values, current }: SheetEntrant, faults: FaultList): Tally {
  const given = pick(values, RECORD_COLUMNS) as Partial<Tally & { played: number }>;
  for (const [column, count] of Object.entries(given)) {
    if (count < 0 || count > MAX_RECORD)
      faults.add(line, column, `Must be from 0 to ${MAX_RECORD}.`);
  }
  const saved = current?.record ?? BLANK;
  const { played, won = saved.won, lost = saved.lost } = given;
  const hasLeftOver = given.won !== undefined && given.lost !== undefined && played !== undefined;
  const drawn = given.drawn ?? (hasLeftOver ? Math.max(0, played - won - lost) : saved.drawn);
  const sum = won + lost + drawn;
  if (played !== undefined && played !== sum) {
    const hasSavedCounts = !hasLeftOver && RESULTS.some((one) => !(one in given) && saved[one] > 0);
    const ending = hasSavedCounts ? ', with the saved counts for those that are left out.' : '.';
    faults.add(line, 'played', `Is ${played}, but won, lost and drawn add up to ${sum}${ending}`);
  }
  return { won, lost, drawn };
}

/** The counts to overwrite. Warns of a record that goes back, or that is kept against the sheet. */
export function recordUpdate(
  entrant: SheetEntrant,
  keepRecords: boolean,
  faults: FaultList,
): Partial<Tally> {
  const { line, current, warnings } = entrant;
  const saved = current?.record ?? BLANK;
  const record = recordOf(entrant, faults);
  const changed = RESULTS.filter((result) => record[result] !== saved[result]);
  const [before, after] = [written(saved), written(record)];
  if (current && keepRecords && changed.length > 0) {
    const message = `Keeps its record of ${before}, and not the sheet's ${after}, because of the option keepRecords.`;
    warnings.push({ line, message });
    return {};
  }
  if (changed.some((result) => record[result] < saved[result])) {
    const message = `Its record goes back from ${before} to ${after}. To keep it, use the option keepRecords.`;
    warnings.push({ line, message });
  }
  return Object.fromEntries(changed.map((result) => [result, record[result]]));
}

function written(tally: Tally): string {
  return RESULTS.map((result) => tally[result]).join('–');
}
