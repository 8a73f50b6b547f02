import type { Schemas } from '../../api/api.js';
import type { SideInput } from '../../api/sides.js';
import type { Setting } from '../../format.js';
import { withoutProgram } from '../../workshop/program-choice.js';

/** The single values of a bot and of its parts. */
export function settingsIn(design: object): [string, Setting][] {
  return Object.entries(withoutProgram(design)).flatMap(
    ([name, value]: [string, Setting | object]) =>
      typeof value === 'object' ? settingsIn(value) : [[name, value] as [string, Setting]],
  );
}

/** The bots of the arena that have exactly the MegaBot's values, and no program or playbook to differ by. */
export function twinsOf({
  entrant,
  against,
}: Schemas['SearchContender']): Schemas['ScoredEntrant'][] {
  const own = new Map(settingsIn(entrant));
  return against.filter(
    (rival) =>
      !('program' in rival.entrant) &&
      (rival.entrant as SideInput).playbook === own.get('playbook') &&
      settingsIn(rival.entrant).every(([name, value]) => own.get(name) === value),
  );
}
