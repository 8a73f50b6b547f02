// What `import` and `play` share: their flags for sheets, and how they tell of faults and warnings.
import { describeFault, InvalidInput } from '../engine/input/invalid-input.js';
import { readShape } from '../engine/input/read-shape.js';
import { ImportOptions, type Warning } from '../entrants/sheets/sheet.shapes.js';
import { StartupError } from '../platform/config/startup-error.js';

/** The flags that say how to read a sheet, checked as the API checks them. */
export function readSheetFlags(flags: object): ImportOptions {
  const known = Object.entries(flags).filter(([name]) => name in ImportOptions.fields);
  return readShape(ImportOptions, Object.fromEntries(known));
}

/** A message names an option as the API does. Here it goes by its flag. */
function withFlags(message: string): string {
  return message.replace(/the option (\w+)/g, (words, name: string) =>
    name in ImportOptions.fields
      ? `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`
      : words,
  );
}

export function printWarnings(path: string, warnings: readonly Warning[], of?: string): void {
  for (const { line, message } of warnings) {
    console.error(`Warning: ${path}, line ${line}${of ? ` (${of})` : ''}: ${withFlags(message)}`);
  }
}

/** Runs work on a file, and reports its faults under the file's name. */
export async function withFaultsOf<Value>(
  path: string,
  work: () => Promise<Value>,
): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    const lines = error.faults.map(
      (fault) => `${path}${fault.path ? ',' : ':'} ${withFlags(describeFault(fault))}`,
    );
    throw new StartupError(lines.join('\n'));
  }
}
