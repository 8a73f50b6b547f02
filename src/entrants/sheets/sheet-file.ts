import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { namesakes } from '../../engine/input/spelling.js';
import { decodeText, encodingOf } from '../../platform/decode-text.js';
import { readCsv, type CsvTable } from './csv.js';
import {
  MAX_SHEET_LENGTH,
  type ImportEntrantsInput,
  type ImportOptions,
  type Warning,
} from './sheet.shapes.js';
import { refuseTooManyLines, type HeaderTest, type Table } from './table.js';
import { isWorkbook, readWorkbook, tableOf } from './workbook.js';

/** A file that has been opened, whatever its format. */
export interface SheetFile<Found extends Table = Table> {
  /** The table under the first row that passes for headings, and what to know of how it was read. */
  find(isHeader: HeaderTest): { table: Found; warnings: Warning[] } | undefined;
  /** A workbook holds 60% as 0.6. */
  hasPercentsAsShares?: boolean;
}

/** Opens a sheet that came inside JSON. */
export async function openGiven(
  input: Pick<ImportEntrantsInput, 'text' | 'base64' | 'charset' | 'worksheet'>,
): Promise<SheetFile> {
  const { text, base64 } = input;
  if (text !== undefined && base64 === undefined) return openText(text);
  if (base64 === undefined || text !== undefined) {
    throw InvalidInput.at('', 'Give the sheet as exactly one of text and base64.');
  }
  if (!/^[\w+/-]*={0,2}$/.test(base64.replace(/\s/g, '')))
    throw InvalidInput.at('base64', 'Must be base64.');
  return openFile(Buffer.from(base64, 'base64'), input);
}

export async function openFile(
  bytes: Buffer,
  { charset, worksheet }: ImportOptions,
): Promise<SheetFile> {
  return isWorkbook(bytes) ? openWorkbook(bytes, worksheet) : openCsv(bytes, charset);
}

export function openCsv(bytes: Buffer, charset?: string): SheetFile<CsvTable> {
  const text = decodeText(bytes, charset);
  const isGuess = charset === undefined && encodingOf(bytes).name === 'windows1252';
  return openText(text, isGuess ? [guessedCharset(text)] : []);
}

export function openText(text: string, warnings: Warning[] = []): SheetFile<CsvTable> {
  if (text.length > MAX_SHEET_LENGTH) {
    throw InvalidInput.at('', `A sheet may have at most ${MAX_SHEET_LENGTH} characters.`);
  }
  return {
    find(isHeader) {
      const table = readCsv(text, isHeader);
      return table && { table, warnings };
    },
  };
}

function guessedCharset(text: string): Warning {
  const { 0: sample, index } = /[^,;\t\r\n]{0,20}\P{ASCII}[^,;\t\r\n]{0,20}/u.exec(text)!;
  return {
    line: text.slice(0, index).split(/\r\n|\r|\n/).length,
    message:
      `The file is not UTF-8, so it was read as Windows-1252, which gives ${quote(sample)}. ` +
      'If that is wrong, save it as UTF-8, or use the option charset.',
  };
}

async function openWorkbook(bytes: Buffer, wanted?: string): Promise<SheetFile> {
  const filled = (await readWorkbook(bytes)).filter(({ rows }) => rows.length > 0);
  const candidates = wanted === undefined ? filled : namesakes(filled, wanted);
  const listed = (worksheets: { name: string }[]): string =>
    worksheets.map(({ name }) => quote(name)).join(', ');
  if (wanted !== undefined && candidates.length === 0) {
    const message = `No worksheet with cells is called ${quote(wanted)}. There are ${listed(filled)}.`;
    throw InvalidInput.at('worksheet', message);
  }
  return {
    hasPercentsAsShares: true,
    find(isHeader) {
      for (const worksheet of candidates) {
        const table = tableOf(worksheet, isHeader);
        if (!table) continue;
        refuseTooManyLines(worksheet.rows.length);
        const others = candidates.filter((other) => other !== worksheet);
        const message =
          `Only the worksheet ${quote(worksheet.name)} was read, and not ${listed(others)}. ` +
          'To read another, use the option worksheet.';
        return { table, warnings: others.length > 0 ? [{ line: table.header.line, message }] : [] };
      }
      return undefined;
    },
  };
}
