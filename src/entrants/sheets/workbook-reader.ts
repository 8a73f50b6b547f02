// A program that workbook.ts runs: an .xlsx file comes in, and its cells go out as JSON.
import { buffer } from 'node:stream/consumers';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';

const MAX_UNPACKED_MEBIBYTES = 16;
/** What spreadsheets show. The digits after them are the noise of binary fractions. */
const SIGNIFICANT_DIGITS = 15;

// The library gives both of these as empty cells, which would take their defaults.
const FAILED_FORMULA = /(<(?:\w+:)?c\s[^<>]*\bt=)"e"/g;
/** As a script writes it. Only a formula that gives text may have an empty value. */
const FORMULA_WITHOUT_VALUE =
  /<(\w+:|)c\s(?![^<>]*\bt="str")[^<>]*\br="(?<cell>\w+)"[^<>]*>\s*<\1f\b[^<>]*>(?:[^<]*<\/\1f>)?\s*(?:<\1v\s*\/>|<\1v><\/\1v>|<\/\1c>)/;

export interface Worksheet {
  name: string;
  rows: string[][];
}

export type ReaderAnswer = { worksheets: Worksheet[] } | { refusal: string };

async function read(bytes: Buffer): Promise<ReaderAnswer> {
  let room = MAX_UNPACKED_MEBIBYTES * 1024 * 1024;
  // No part is unpacked beyond the size that the archive states for it.
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) =>
      /\.xml(\.rels)?$/.test(name) && (room -= Math.max(size, originalSize)) >= 0,
  });
  if (room < 0) {
    return { refusal: `A workbook may unpack to at most ${MAX_UNPACKED_MEBIBYTES} MiB.` };
  }
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    const cell = FORMULA_WITHOUT_VALUE.exec(xml)?.groups!.cell;
    if (cell) {
      const advice = 'Open the workbook in a spreadsheet, and save it again.';
      return { refusal: `The formula in ${cell} has no saved value. ${advice}` };
    }
    parts[name] = strToU8(xml.replace(FAILED_FORMULA, '$1"str"'));
  }

  const sheets = await readXlsxFile(new Blob([zipSync(parts, { level: 0 })]));
  const worksheets = sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.slice(0, row.findLastIndex(isFilled) + 1).map(textOf)),
  }));
  return { worksheets };
}

function isFilled(cell: unknown): boolean {
  return cell !== null;
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  if (typeof cell === 'number') return String(Number(cell.toPrecision(SIGNIFICANT_DIGITS)));
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return typeof cell === 'string' ? cell : '';
}

const answer = await read(await buffer(process.stdin)).catch((): ReaderAnswer => ({
  refusal: 'The file is damaged, or is no .xlsx workbook. Save it again, as .xlsx or CSV.',
}));
process.stdout.write(JSON.stringify(answer));
