import type { Cells } from '../../engine/game-support.js';
import { nameKey } from '../../engine/input/spelling.js';
import { writeCell } from './cell.js';
import { PLAYER_COLUMN } from './column.js';
import type { Described } from './sheet-format.js';
import type { Change } from './sheet.shapes.js';

const PLAYER = PLAYER_COLUMN.name;

/** All that differs between an entrant as it was and as it is. */
export function changesBetween(before: Described, after: Described): Change[] {
  const origins = originsOf(after.members, before.members);
  const kept = origins.filter((origin) => origin !== undefined);
  const isReordered = kept.some((origin, place) => origin < (kept[place - 1] ?? 0));
  const ofMembers = after.members.flatMap((member, place): Change[] => {
    const origin = origins[place];
    const player = labelOf(member, place);
    if (origin !== undefined) return cellChanges(before.members[origin]!, member, player);
    return [{ field: PLAYER, player, from: null, to: summaryOf(member) }];
  });
  const removed = before.members.flatMap((member, place) =>
    kept.includes(place)
      ? []
      : { field: PLAYER, player: labelOf(member, place), from: summaryOf(member), to: null },
  );
  const [from = '', to = ''] = [before, after].map(({ members }) =>
    members.map(labelOf).join(', '),
  );
  return [
    ...cellChanges(before.values, after.values, null),
    ...removed,
    ...ofMembers,
    ...(isReordered ? [{ field: 'order', player: null, from, to }] : []),
  ];
}

/** Each member's place among the `earlier` ones, by name. Namesakes and the nameless go in order. */
export function originsOf(
  members: readonly Cells[],
  earlier: readonly Cells[],
): (number | undefined)[] {
  const keyOf = (member: Cells): string => nameKey(String(member[PLAYER] ?? ''));
  const unclaimed: (string | null)[] = earlier.map(keyOf);
  return members.map((member) => {
    const origin = unclaimed.indexOf(keyOf(member));
    if (origin === -1) return undefined;
    unclaimed[origin] = null;
    return origin;
  });
}

export function cellChanges(before: Cells, after: Cells, player: string | null): Change[] {
  return Object.keys({ ...after, ...before })
    .map((field) => ({ field, player, from: before[field] ?? null, to: after[field] ?? null }))
    .filter(({ from, to }) => from !== to);
}

export function labelOf(member: Cells, place: number): string {
  return String(member[PLAYER] ?? `Player ${place + 1}`);
}

/** Such as "role RAIDER, sprinter yes". */
function summaryOf({ [PLAYER]: _name, ...cells }: Cells): string {
  return cellChanges({}, cells, null)
    .map(({ field, to }) => `${field} ${writeCell(to!)}`)
    .join(', ');
}
