import type { SideInput } from '../../api/sides.js';

export interface Merged {
  side: SideInput;
  /** The parts that both changed, each in its own way. The side has mine. */
  clashes: string[];
}

/** Lays my edits of a side over those that someone else made of the same `base`, part by part. */
export function mergeEdits(base: SideInput, mine: SideInput, theirs: SideInput): Merged {
  const parts = new Set([base, mine, theirs].flatMap((side) => Object.keys(side).map(partOf)));
  const differ = (part: string, one: SideInput, other: SideInput): boolean =>
    JSON.stringify(fieldsOf(one, part)) !== JSON.stringify(fieldsOf(other, part));
  const edited = [...parts].filter((part) => differ(part, base, mine));
  const fields = [...parts].flatMap((part) =>
    fieldsOf(edited.includes(part) ? mine : theirs, part),
  );
  return {
    side: Object.fromEntries(fields),
    clashes: edited.filter((part) => differ(part, base, theirs) && differ(part, mine, theirs)),
  };
}

/** `weapon` and `weaponId` are two ways to give one part. */
function partOf(field: string): string {
  return field.replace(/Id$/, '');
}

function fieldsOf(side: SideInput, part: string): [string, unknown][] {
  return Object.entries(side).filter(([field]) => partOf(field) === part);
}
