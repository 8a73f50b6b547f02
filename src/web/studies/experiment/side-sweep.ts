import type { Schemas } from '../../api/api.js';
import type { GameId } from '../../api/catalogue.js';
import type { SavedEntrant } from '../../api/saved-entrants.js';
import type { Rules, SideInput } from '../../api/sides.js';
import { words } from '../../format.js';
import type { SweepTarget } from '../../games/game-entry.js';
import { programIdOf, withoutProgram } from '../../workshop/program-choice.js';
import { useSideCheck } from '../../workshop/side-check.js';
import { describePath } from '../question.js';

interface SideSweep {
  targets: SweepTarget[];
  /** The side to send with this sweep. */
  sideFor: (sweep?: Schemas['SweepInput']) => SideInput;
}

/** A sweep can only vary a side that is given in place, so a saved one is then sent spelt out. */
export function useSideSweep(
  game: GameId,
  key: 'home' | 'away',
  side: SideInput,
  rules: Rules,
  saved: readonly SavedEntrant[] = [],
): SideSweep {
  const { appraisal, isCurrent } = useSideCheck(game, key, side, rules);
  const { name, color } = saved.find(({ id }) => id === side.id) ?? side;
  const programId = programIdOf(side, saved);
  const speltOut = appraisal?.entrant && withoutProgram(appraisal.entrant);
  const paths = numberPaths(speltOut, key);
  return {
    targets: paths.map((path) => ({ group: words(key), label: describePath(path), path })),
    sideFor: (sweep) =>
      isCurrent && sweep && paths.includes(sweep.path)
        ? { ...speltOut, name, color, programId, playbook: side.playbook ?? speltOut?.playbook }
        : side,
  };
}

function numberPaths(value: unknown, path: string): string[] {
  if (typeof value === 'number') return [path];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    numberPaths(inner, Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`),
  );
}
