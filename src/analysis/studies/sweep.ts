import { joinPath, quote } from '../../engine/input/fault.js';
import { object, scalar, text, type Fields, type Shape } from '../../engine/input/fields.js';
import { describeFault, InvalidInput, readEach, within } from '../../engine/input/invalid-input.js';
import { listNames, readShape } from '../../engine/input/read-shape.js';
import { chosenGame, type PerGame } from '../../games/registry.js';
import { given, Input } from '../../platform/shapes/shape.js';

const MAX_SWEEP_VALUES = 20;

export type SweepValue = number | string | boolean;

@Input(
  'SweepInput',
  'Asks the same question again for each of several values of one rule, stat or cost.',
)
export class SweepInput extends given({
  path: text(
    "The field to vary, within the game's input: `rules.spellManaCost`, `home.weapon.range` or `rules.classOverrides[0].cost`.",
    { min: 1, max: 200 },
  ),
  values: scalar('The values to try.', { list: { min: 1, max: MAX_SWEEP_VALUES } }),
}) {}

export const SWEEP_FIELD = object(
  'Also answers for other values of one field, on the same seeds.',
  SweepInput,
  { optional: true },
);

/** The spec of the input as it was given, and then one for each value of the sweep. */
export interface Swept<Spec> {
  variants: Spec[];
  sweep: SweepInput | null;
}

/** Each value goes through every check that it would meet if it had been sent. */
export async function planSweep<Value, Spec>(
  gameShape: Shape,
  input: { game: PerGame<Value>; sweep?: SweepInput },
  plan: (game: PerGame<Value>) => Promise<Spec>,
): Promise<Swept<Spec>> {
  const given = await plan(input.game);
  const { sweep } = input;
  if (!sweep) return { variants: [given], sweep: null };

  const steps = [chosenGame(input.game).game.id, ...stepsOf(sweep.path)];
  requireScalarField(gameShape, input.game, steps, sweep.path);
  if (steps.slice(-2).join('.') === 'program.source') {
    throw InvalidInput.at(
      'sweep.path',
      "A result shows its sweep's values, and a program's source is private. Save the programs, and sweep programId or programRevision.",
    );
  }
  const varied = await readEach(
    sweep.values,
    (_value, index) => joinPath('sweep.values', index),
    async (value) => {
      try {
        const game = await within('game', () =>
          readShape(gameShape, withValue(input.game, steps, value)),
        );
        return await plan(game as PerGame<Value>);
      } catch (error) {
        if (!(error instanceof InvalidInput)) throw error;
        throw new InvalidInput(
          error.faults.map((fault) => ({ path: '', message: describeFault(fault) })),
        );
      }
    },
  );
  return { variants: [given, ...varied], sweep };
}

/** The result of the input as it was given, with the result at each value under `sweep`. */
export function sweptResult<Result>(
  { sweep }: Swept<unknown>,
  [given, ...varied]: Result[],
): Result & { sweep: { value: SweepValue; result: Result }[] | null } {
  return {
    ...given!,
    sweep: sweep?.values.map((value, index) => ({ value, result: varied[index]! })) ?? null,
  };
}

function stepsOf(path: string): string[] {
  return path.replace(/\[(\d+)\]/g, '.$1').split('.');
}

function requireScalarField(gameShape: Shape, given: unknown, steps: string[], path: string): void {
  const refuse = (cause: string): InvalidInput =>
    InvalidInput.at('sweep.path', `${quote(path)} ${cause}`);
  let shape: Shape | undefined = gameShape;
  let value = given;
  let isList = false;
  for (const step of steps) {
    value = (value as Record<string, unknown> | undefined)?.[step];
    if (isList) {
      if (!/^\d+$/.test(step) || value === undefined)
        throw refuse('must name an item that the list has.');
      isList = false;
      continue;
    }
    const fields: Fields = shape?.fields ?? {};
    const field = Object.hasOwn(fields, step) ? fields[step] : undefined;
    if (!field)
      throw refuse(
        `has the unknown field ${quote(step)}. The fields there are ${listNames(fields)}.`,
      );
    shape = field.shape;
    isList = field.list !== undefined;
  }
  if (shape || isList) throw refuse('must end at a single number, text or truth value.');
}

function withValue(given: unknown, [step, ...deeper]: string[], value: SweepValue): unknown {
  if (step === undefined) return value;
  const replaced = withValue((given as Record<string, unknown> | undefined)?.[step], deeper, value);
  return Array.isArray(given)
    ? given.with(Number(step), replaced)
    : { ...(given as object), [step]: replaced };
}
