// What the commands tell of the programs in a match.
import { describeFault, InvalidInput } from '../engine/input/invalid-input.js';
import type { ProgramLog } from '../engine/programs/commands.js';
import type { FuelBudget } from '../engine/programs/program.js';
import { FAILURE_CAUSES } from '../engine/programs/sandbox.js';
import type { SideKey } from '../engine/side.js';
import { StartupError } from '../platform/config/startup-error.js';
import { pointAt, printable, type ProgramFile } from './program-file.js';

export type ProgramFiles = Partial<Record<SideKey, ProgramFile>>;

const FIGURE = new Intl.NumberFormat('en');

/** Each printed line, after its tick. */
export function outputOf({ path }: ProgramFile, { output, isOutputCut }: ProgramLog): string {
  if (output.length === 0) return '';
  const lines = output.flatMap(({ tick, text }) =>
    printable(text)
      .replace(/\n$/, '')
      .split('\n')
      .map((line) => `tick ${tick}  ${line}`),
  );
  if (isOutputCut) lines.push('(It printed more than is kept.)');
  return `\n${path} printed:\n${lines.join('\n')}\n`;
}

export function fuelOf({ path }: ProgramFile, log: ProgramLog, budget: FuelBudget): string {
  const part = (used: number, all: number): string =>
    `${FIGURE.format(used)} of ${FIGURE.format(all)}`;
  const inOneTick = part(log.mostFuel, budget.decisionFuel);
  return `fuel     ${path}: ${part(log.fuel, budget.matchFuel)}; at most ${inOneTick} in a tick`;
}

export function failureOf(file: ProgramFile, error: NonNullable<ProgramLog['error']>): string {
  const lead = `${file.path} ${FAILURE_CAUSES[error.cause]} in tick ${error.tick}, and forfeits.`;
  return `${lead}\n${pointAt(file, error)}`;
}

/** Runs work that checks a match, and shows a fault in a side's source at its place in the file. */
export async function withFaultsIn<Value>(
  files: ProgramFiles,
  work: () => Promise<Value>,
): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    const lines = error.faults.map((fault) => {
      const key = /\.(home|away)\.program\.source$/.exec(fault.path)?.[1] as SideKey | undefined;
      const file = key && files[key];
      return file ? pointAt(file, fault) : describeFault(fault);
    });
    throw new StartupError([...new Set(lines)].join('\n'));
  }
}
