import { joinPath, type Fault } from '../../engine/input/fault.js';
import { InvalidInput, refuseIfAny } from '../../engine/input/invalid-input.js';
import { linePath } from './table.js';

/** Gathers what is wrong with a sheet, so that one answer reports every bad row. */
export class FaultList {
  private readonly faults: (Fault & { line: number })[] = [];
  private readonly paths = new Set<string>();

  get count(): number {
    return this.faults.length;
  }

  add(line: number, column: string, message: string): void {
    const path = joinPath(linePath(line), column);
    // One fault for a cell: one that could not be read would also be missed by a later check.
    if (column !== '' && this.paths.has(path)) return;
    this.paths.add(path);
    this.faults.push({ line, path, message });
  }

  /** Runs a check of the API's, and files its faults under the line and `columnAt` of their path. */
  async check<Result>(
    line: number,
    columnAt: (path: string) => string,
    work: () => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      this.file(error, line, columnAt);
      return undefined;
    }
  }

  /** Reads one cell, or files why it cannot be read. */
  attempt<Result>(line: number, column: string, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      this.file(error, line, () => column);
      return undefined;
    }
  }

  refuseIfAny(): void {
    const inOrder = this.faults.toSorted((one, other) => one.line - other.line);
    refuseIfAny(inOrder.map(({ path, message }) => ({ path, message })));
  }

  private file(error: unknown, line: number, columnAt: (path: string) => string): void {
    if (!(error instanceof InvalidInput)) throw error;
    for (const { path, message } of error.faults) this.add(line, columnAt(path), message);
  }
}
