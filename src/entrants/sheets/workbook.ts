import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { MAX_LINES, MAX_TITLE_LINES, type HeaderTest, type Table } from './table.js';
import type { ReaderAnswer, Worksheet } from './workbook-reader.js';

const READER = fileURLToPath(new URL('./workbook-reader.js', import.meta.url));
const MAX_HEAP_MEBIBYTES = 128;
const MAX_ANSWER_BYTES = 4 * 1024 * 1024;
const MAX_SECONDS = 30;

const TOO_LARGE =
  `The workbook is too large to read. A sheet may have at most ${MAX_LINES} lines. ` +
  'Look for a stray cell far from the table, or copy the table into a new workbook.';

let lastInLine: Promise<unknown> = Promise.resolve();

/** Every .xlsx file is a zip archive. */
export function isWorkbook(bytes: Buffer): boolean {
  return bytes.subarray(0, 4).toString('hex') === '504b0304';
}

/**
 * The library fills in every cell up to the furthest one, so a few bytes can ask for gigabytes.
 * Only a process of its own can run out of memory safely, and one runs at a time.
 */
export function readWorkbook(bytes: Buffer): Promise<Worksheet[]> {
  const turn = lastInLine.then(() => askReader(bytes));
  lastInLine = turn.catch(() => undefined);
  return turn;
}

export function tableOf({ rows }: Worksheet, isHeader: HeaderTest): Table | undefined {
  const index = rows.slice(0, MAX_TITLE_LINES + 1).findIndex(isHeader);
  if (index === -1) return undefined;
  const numbered = rows.map((cells, place) => ({ line: place + 1, cells }));
  return {
    above: numbered.slice(0, index),
    header: numbered[index]!,
    rows: numbered.slice(index + 1),
  };
}

function askReader(bytes: Buffer): Promise<Worksheet[]> {
  return new Promise((resolve, reject) => {
    const { stdin } = execFile(
      process.execPath,
      [`--max-old-space-size=${MAX_HEAP_MEBIBYTES}`, READER],
      {
        // A preloaded module, such as a monitoring agent, would print into the answer.
        env: { ...process.env, NODE_OPTIONS: undefined },
        maxBuffer: MAX_ANSWER_BYTES,
        timeout: MAX_SECONDS * 1000,
        windowsHide: true,
      },
      (error, stdout, stderr) => {
        if (error) {
          const metLimit = error.killed === true || /maxBuffer|heap/.test(error.message + stderr);
          const failure = new Error('The reader of workbooks failed.', { cause: error });
          reject(metLimit ? InvalidInput.at('', TOO_LARGE) : failure);
          return;
        }
        const answer = JSON.parse(stdout) as ReaderAnswer;
        if ('refusal' in answer) reject(InvalidInput.at('', answer.refusal));
        else resolve(answer.worksheets);
      },
    );
    // A reader that ends early is reported above.
    stdin?.on('error', () => undefined).end(bytes);
  });
}
