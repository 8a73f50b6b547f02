export interface Merged<Thing> {
  merged: Thing;
  /** The parts that both changed, each in its own way. There, `merged` has mine. */
  clashes: string[];
}

/** Lays my edits over those that someone else made of the same `base`, part by part. */
export function mergeEdits<Thing extends object>(
  base: Thing,
  mine: Thing,
  theirs: Thing,
): Merged<Thing> {
  const parts = new Set([base, mine, theirs].flatMap((one) => Object.keys(one).map(partOf)));
  const differ = (part: string, one: Thing, other: Thing): boolean =>
    JSON.stringify(fieldsOf(one, part)) !== JSON.stringify(fieldsOf(other, part));
  const edited = [...parts].filter((part) => differ(part, base, mine));
  const fields = [...parts].flatMap((part) =>
    fieldsOf(edited.includes(part) ? mine : theirs, part),
  );
  return {
    merged: Object.fromEntries(fields) as Thing,
    clashes: edited.filter((part) => differ(part, base, theirs) && differ(part, mine, theirs)),
  };
}

/** `weapon` and `weaponId` are two ways to give one part. */
function partOf(field: string): string {
  return field.replace(/Id$/, '');
}

function fieldsOf(thing: object, part: string): [string, unknown][] {
  return Object.entries(thing).filter(([field]) => partOf(field) === part);
}
