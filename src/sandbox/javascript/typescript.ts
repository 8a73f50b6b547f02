// TypeScript is JavaScript once sucrase has taken out the types. Sucrase backtracks, and some short
// sources would take it years, so it too runs in a metered instance.
import { sources } from '#interpreters/sucrase';
import { ProgramFailure } from '../../engine/programs/sandbox.js';
import { attempt, explainParsingFuel, type Interpreter } from '../core/interpreter.js';
import type { MachinePool } from '../core/machine-pool.js';
import { JavaScript } from './javascript.js';
import { Context, loadQuickJs } from './quickjs.js';

const BASE_FUEL = 50_000_000;
const FUEL_PER_CHARACTER = 10_000;
/** An ordinary source of the greatest length takes nine tenths of it. */
const MAX_FUEL = 750_000_000;
/** Comments, strings and spaces, near enough. The base pays for a whole source of them. */
const FILLER = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(["'])(?:\\.|(?!\1).)*\1?|\s+/g;

type Stripped = { text: string } | { message: string; line?: number; column?: number };

export async function loadTypeScript(): Promise<Interpreter> {
  const pool = await loadQuickJs();
  return new JavaScript(pool, stripperIn(pool));
}

export function strippingFuel(source: string): number {
  return Math.min(MAX_FUEL, BASE_FUEL + FUEL_PER_CHARACTER * source.replace(FILLER, '').length);
}

function stripperIn(pool: MachinePool): (source: string) => string {
  const first = pool.boot();
  const context = new Context(first);
  first.refuel(10 * BASE_FUEL);
  const strip = context.evaluate(first, `${sources.stripper!};stripper.stripTypes`, 'sucrase');
  const ready = first.snapshot();
  pool.giveBack(first);

  return (source) => {
    const stripped = pool.borrow(ready, (machine) => {
      const script = { source, text: source };
      const interpreter = { diagnose: () => ({}) };
      return attempt(
        { interpreter, machine, script, explainFuel: explainParsingFuel },
        strippingFuel(source),
        () => {
          const answer = context.call(machine, strip, context.newJson(machine, source));
          return context.readJson(machine, answer) as Stripped;
        },
      );
    });
    if ('text' in stripped) return stripped.text;
    const { message, line = 1, column = 1 } = stripped;
    throw new ProgramFailure('ERROR', `SyntaxError: ${message}`, { line, column });
  };
}
