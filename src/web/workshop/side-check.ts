import { faultsOf, type Schemas } from '../api/api.js';
import type { GameId } from '../api/catalogue.js';
import { useLatest, useLoad } from '../api/hooks.js';
import { checkSide, drawSide, type Appraisal, type Rules, type SideInput } from '../api/sides.js';
import { withoutPlayers } from './program-choice.js';
import type { Workshop } from './workshop.js';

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
  value: SideInput,
  rules: Rules = {},
): SideCheck {
  const side = withoutIdentity(value);
  const check = useLoad((signal) => appraise(game, path, side, rules, signal), [game, side, rules]);
  const { error, reload } = check;
  return { appraisal: useLatest(check), isCurrent: check.value !== undefined, error, reload };
}

/** The opponent, if a side that is drawn under these rules must spend what that one does. */
export function opponentToMatch(
  { editor: { costRule } }: Workshop,
  rules: Rules,
  opponent?: SideInput,
): SideInput | undefined {
  return costRule === undefined || costRule in rules ? undefined : opponent;
}

/** Draws a side for the budget that a match would give it, and gives the rules with that budget. */
export async function drawAgainst(
  workshop: Workshop,
  { opponent, rules: given, seed }: { opponent?: SideInput; rules: Rules; seed?: string },
  signal?: AbortSignal,
): Promise<{ rules: Rules; value: SideInput }> {
  const { game, editor } = workshop;
  const model = opponentToMatch(workshop, given, opponent);
  const cost = model && (await appraise(game, '', withoutIdentity(model), given, signal)).cost;
  const rules = cost ? { ...given, [editor.costRule!]: cost } : given;
  return { rules, value: await drawSide(game, rules, seed, signal) };
}

/** A name, a colour, a playbook or a program changes no appraisal. */
function withoutIdentity({ name: _name, color: _color, ...side }: SideInput): SideInput {
  return withoutPlayers(side);
}

async function appraise(
  game: GameId,
  path: string,
  side: SideInput,
  rules: Rules,
  signal?: AbortSignal,
): Promise<Appraisal> {
  const isEmpty = Object.values(side).some((list) => Array.isArray(list) && !list.length);
  if (isEmpty || side.random) return NOBODY_YET;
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
