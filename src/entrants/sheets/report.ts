import { readSide } from '../../engine/entry/enter.js';
import type { SavedLookup } from '../../engine/entry/saved.js';
import type { Fault } from '../../engine/input/fault.js';
import { DEFAULT_PLAYBOOK } from '../../engine/playbooks.js';
import { readContest } from '../../games/registry.js';
import { changesBetween, labelOf } from './changes.js';
import { PLAYER_COLUMN } from './column.js';
import type { Described, SavedEntrant, SheetEntrant, SheetFormat } from './sheet-format.js';
import type { Change, ImportedEntrantView } from './sheet.shapes.js';

const NOTHING: Described = {
  values: { playbook: DEFAULT_PLAYBOOK, won: 0, lost: 0, drawn: 0 },
  members: [],
};

/** Compares what was saved with what has been stored, so that no change can go unlisted. */
export async function reportOn(
  { line, name, current, warnings }: SheetEntrant,
  stored: SavedEntrant,
  format: SheetFormat,
  lookup: SavedLookup,
): Promise<ImportedEntrantView> {
  const describe = async (saved: SavedEntrant): Promise<Described> => {
    const { values, members } = await format.describe(saved, lookup);
    const { played: _sum, ...counts } = saved.record;
    return { values: { name: saved.name, ...values, ...counts }, members };
  };
  const after = await describe(stored);
  const changes = changesBetween(current ? await describe(current) : NOTHING, after);
  const bars = await barsToPlay(format, stored, lookup);
  const messages = [...lossOfPlayers(changes), ...bars.map((bar) => cannotPlay(bar, after))];
  return {
    id: stored.id,
    name,
    line,
    action: current ? 'UPDATED' : 'CREATED',
    unchanged: changes.length === 0,
    changes,
    warnings: [...warnings, ...messages.map((message) => ({ line, message }))],
  };
}

function lossOfPlayers(changes: readonly Change[]): string[] {
  const lost = changes.flatMap(({ field, player, to }) =>
    field === PLAYER_COLUMN.name && to === null ? player! : [],
  );
  return lost.length > 0 ? [`Loses ${lost.join(', ')}, whom the sheet does not list.`] : [];
}

async function barsToPlay(
  { game }: SheetFormat,
  { id }: SavedEntrant,
  lookup: SavedLookup,
): Promise<readonly Fault[]> {
  const side = await readContest({ [game]: {} }, lookup, (contest) => readSide(contest, { id }));
  return side!.appraisal.faults;
}

/** The fault of one player has a path such as `players[2]`. */
function cannotPlay({ path, message }: Fault, { members }: Described): string {
  const place = Number(/\[(\d+)\]/.exec(path)?.[1]);
  const member = members[place];
  const subject = member ? `${labelOf(member, place)}: ` : '';
  return `Cannot play under the default rules. ${subject}${message}`;
}
