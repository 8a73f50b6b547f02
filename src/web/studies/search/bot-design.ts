import type { Schemas } from '../../api/api.js';
import type { Setting } from '../../format.js';

/** The single values of a bot and of its parts. */
export function settingsIn(design: object): [string, Setting][] {
  return Object.entries(design).flatMap(([name, value]: [string, Setting | object]) =>
    typeof value === 'object' ? settingsIn(value) : [[name, value] as [string, Setting]],
  );
}

/** The bots of the arena that have exactly the MegaBot's values. */
export function twinsOf({
  entrant,
  against,
}: Schemas['SearchContender']): Schemas['ScoredEntrant'][] {
  const own = new Map(settingsIn(entrant));
  return against.filter((rival) =>
    settingsIn(rival.entrant).every(([name, value]) => own.get(name) === value),
  );
}
