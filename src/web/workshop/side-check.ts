import { faultsOf, type Schemas } from '../api/api.js';
import type { GameId } from '../api/catalogue.js';
import { useLatest, useLoad } from '../api/hooks.js';
import { checkSide, type Appraisal, type Rules, type SideInput } from '../api/sides.js';

export interface SideCheck {
  /** The latest that has arrived, which is for the side as it stands if `isCurrent`. */
  appraisal?: Appraisal;
  isCurrent: boolean;
  error?: Error;
  reload: () => void;
}

/** The API refuses an empty list outright, which is no news to someone who has just begun. */
const NOBODY_YET: Appraisal = { valid: false, cost: 0, faults: [] };

/** Asks the API about a side whenever it changes. Faults come with their paths under `path`. */
export function useSideCheck(
  game: GameId,
  path: string,
  { name: _name, color: _color, ...side }: SideInput,
  rules: Rules = {},
): SideCheck {
  const check = useLoad(
    async (signal) => {
      const isEmpty = Object.values(side).some((list) => Array.isArray(list) && !list.length);
      return isEmpty || side.random ? NOBODY_YET : appraise(game, path, side, rules, signal);
    },
    [game, side, rules],
  );
  const { value, error, reload } = check;
  return { appraisal: useLatest(check), isCurrent: value !== undefined, error, reload };
}

async function appraise(
  game: GameId,
  path: string,
  side: SideInput,
  rules: Rules,
  signal: AbortSignal,
): Promise<Appraisal> {
  const checked = `game.${game}.entrant`;
  const moved = (fault: Schemas['Fault']): Schemas['Fault'] => ({
    ...fault,
    path: fault.path.replace(checked, path).replace(/^\./, ''),
  });
  try {
    const appraisal = await checkSide(game, side, rules, signal);
    return { ...appraisal, faults: appraisal.faults.map(moved) };
  } catch (error) {
    // A number out of its bounds is refused before the side is looked at.
    const faults = faultsOf(error);
    if (!faults.some((fault) => fault.path.startsWith(checked))) throw error;
    return { valid: false, faults: faults.map(moved) };
  }
}
