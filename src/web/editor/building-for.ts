import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { ownId, servesOwner, type Owned } from '../api/ownership.js';

/** The saved thing that is being edited. A teacher may be editing a student's. */
export const BuildingFor = createContext<Owned | undefined>(undefined);

/** Those of these parts, classes or characters that the side in the editor may be built from. */
export function useBuildable<Thing extends Owned>(things: readonly Thing[]): Thing[] {
  const edited = useContext(BuildingFor);
  return things.filter((thing) => servesOwner(thing, edited ? edited.ownerId : ownId()));
}
