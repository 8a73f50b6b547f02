/** A reason why entrants or rules cannot play. `path` is relative to the thing that was checked. */
export interface Fault {
  path: string;
  message: string;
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
