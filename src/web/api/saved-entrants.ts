import { ScrimmageError, type Schemas } from './api.js';

export type SavedEntrant = Schemas['Bot'] | Schemas['Team'];

/** The parameters of an update that the server refuses if this has been edited since. */
export function unlessEdited({ id, updatedAt }: Pick<SavedEntrant, 'id' | 'updatedAt'>): {
  path: { id: string };
  query: { ifUpdatedAt: string };
} {
  return { path: { id }, query: { ifUpdatedAt: updatedAt } };
}

/** An `IN_USE` refusal names what uses the thing, each with an id that no page shows. */
export function withoutIds(message: string): string {
  return message.replace(/ \([\da-f-]{36}\)/g, '');
}

/** Sorts a list of saved things. A key that may only submit sees none, and can still play. */
export async function byName<Saved extends { name: string }>(
  list: Promise<Saved[]>,
): Promise<Saved[]> {
  try {
    return sortedByName(await list);
  } catch (error) {
    if (error instanceof ScrimmageError && error.code === 'FORBIDDEN') return [];
    throw error;
  }
}

export function sortedByName<Saved extends { name: string }>(list: Saved[]): Saved[] {
  // As people count: Team 2 comes before Team 10.
  return list.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}
