// What the viewer may do with a saved thing or a run. The server decides; this spares the refusal.
import { currentViewer } from './viewer.js';

export interface Owned {
  ownerId?: string | null;
  owner?: { id: string; name: string } | null;
}

/** The owner of what the viewer makes. What a key makes has none. */
export function ownId(): string | null {
  return currentViewer().user?.id ?? null;
}

export function belongsTo({ ownerId }: Owned, owner: string | null | undefined): boolean {
  return (ownerId ?? null) === (owner ?? null);
}

export function mayChange(thing: Owned): boolean {
  const { mayManage, maySave } = currentViewer();
  return mayManage || (maySave && belongsTo(thing, ownId()));
}

export function mayPlay(thing: Owned): boolean {
  return !thing.ownerId || mayChange(thing);
}

/** Whether a thing with this owner may be built from it. */
export function servesOwner(thing: Owned, owner: string | null | undefined): boolean {
  return !thing.ownerId || belongsTo(thing, owner);
}

/** A user also reads the matches of its leagues, which it can neither steer nor share. */
export function isOthersRun(run: Owned): boolean {
  return ownId() !== null && !belongsTo(run, ownId());
}

/** For a list of saved things. A user could see little more than the names of other users'. */
export function readableOnly(): { usable?: true } {
  return ownId() === null ? {} : { usable: true };
}

/** Tells namesakes of different owners apart, in a picker. */
export function nameWithOwner(thing: Owned & { name: string }): string {
  return belongsTo(thing, ownId())
    ? thing.name
    : `${thing.name} (${thing.owner?.name ?? 'shared'})`;
}
