import { faultsUnder, type Fault } from './fault.js';

export const MAX_REPORTED_FAULTS = 1000;
const FAULTS_IN_SUMMARY = 3;

/** Bad input, with the path and the cause of everything that is wrong with it. */
export class InvalidInput extends Error {
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    super(summarise(faults));
    this.faults = faults.slice(0, MAX_REPORTED_FAULTS);
  }

  static at(path: string, message: string): InvalidInput {
    return new InvalidInput([{ path, message }]);
  }
}

export function describeFault({ path, message }: Fault): string {
  return path === '' ? message : `${path}: ${message}`;
}

function summarise(faults: readonly Fault[]): string {
  const others = faults.length - FAULTS_IN_SUMMARY;
  const summary = faults.slice(0, FAULTS_IN_SUMMARY).map(describeFault).join(' ');
  return others > 0 ? `${summary} (And ${others} more.)` : summary;
}

export function refuseIfAny(faults: readonly Fault[]): void {
  if (faults.length > 0) throw new InvalidInput(faults);
}

/** Reads the part of an input at `path`, and reports its faults by their full paths. */
export async function within<Value>(
  path: string,
  read: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof InvalidInput ? new InvalidInput(faultsUnder(path, error.faults)) : error;
  }
}

/** Reads every item in turn, and only then refuses, so that one answer lists all the faults. */
export async function readEach<Item, Value>(
  items: readonly Item[],
  pathOf: (item: Item, index: number) => string,
  read: (item: Item, index: number) => Value | Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  const faults: Fault[] = [];
  for (const [index, item] of items.entries()) {
    try {
      values.push(await read(item, index));
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      faults.push(...faultsUnder(pathOf(item, index), error.faults));
      if (faults.length >= MAX_REPORTED_FAULTS) break;
    }
  }
  refuseIfAny(faults);
  return values;
}
