/** A reason why entrants or rules cannot play. `path` is relative to the thing that was checked. */
export interface Fault {
  path: string;
  message: string;
  /** In a program's source. Both count from 1. */
  line?: number;
  column?: number;
}

/** The same faults, seen from the input that holds the checked thing at `path`. */
export function faultsUnder(path: string, faults: readonly Fault[]): Fault[] {
  return faults.map((fault) => ({ ...fault, path: joinPath(path, fault.path) }));
}

/** Joins parts of a path such as `game.rpg.home.members[2].class`, skipping empty ones. */
export function joinPath(...parts: (string | number)[]): string {
  return parts.reduce<string>((path, part) => {
    if (typeof part === 'number') return `${path}[${part}]`;
    if (path === '' || part === '' || part.startsWith('[')) return path + part;
    return `${path}.${part}`;
  }, '');
}

export function noSuch(noun: string, id: string): string {
  return `There is no ${noun} with the id ${quote(id)}.`;
}

const MAX_QUOTED_LENGTH = 100;

/** A user's text as it may stand in a message: short, and with control characters escaped. */
export function quote(text: string): string {
  const isLong = text.length > MAX_QUOTED_LENGTH;
  return JSON.stringify(isLong ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text);
}
