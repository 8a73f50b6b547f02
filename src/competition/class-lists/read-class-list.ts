import { CreateUserInput } from '../../access/users/user.shapes.js';
import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { readShape } from '../../engine/input/read-shape.js';
import { keyword } from '../../engine/input/spelling.js';
import { readText } from '../../entrants/sheets/cell.js';
import { FaultList } from '../../entrants/sheets/fault-list.js';
import type { SheetFile } from '../../entrants/sheets/sheet-file.js';
import type { Warning } from '../../entrants/sheets/sheet.shapes.js';
import { linePath, type Table, type TableRow } from '../../entrants/sheets/table.js';

const MAX_PEOPLE = 1000;

/** As `keyword` has them. Of several that a sheet has, the earliest here is read. */
const HEADINGS = {
  name: ['name', 'fullname', 'studentname', 'displayname', 'student', 'pupil'],
  first: ['firstname', 'givenname', 'forename', 'first'],
  last: ['lastname', 'surname', 'familyname', 'last'],
  externalId: [
    'externalid',
    'studentid',
    'studentnumber',
    'idnumber',
    'id',
    'email',
    'emailaddress',
    'username',
  ],
};

export interface Person {
  line: number;
  name: string;
  externalId?: string;
}

export interface ClassList {
  people: Person[];
  warnings: Warning[];
}

/** The places of the cells that make up a name, and of the one with the external id. */
interface Columns {
  name: number[];
  externalId: number | undefined;
}

export function readClassList(file: SheetFile): ClassList {
  const found = file.find((cells) => columnsOf(cells).name.length > 0);
  if (!found) {
    throw InvalidInput.at(
      '',
      'No row of headings was found. Put "name" above the names, or "first name" and "last name", ' +
        'and "externalId" above their ids if they have any.',
    );
  }
  const { table, warnings } = found;
  const { header } = table;
  const columns = columnsOf(header.cells);
  refuseDoubledHeadings(header, columns);
  // A list that was joined from pages repeats its headings.
  const rows = table.rows.filter((row) => isFilled(row) && spelling(row) !== spelling(header));
  if (rows.length === 0) throw InvalidInput.at('', 'The list has nobody below its headings.');
  if (rows.length > MAX_PEOPLE) {
    const path = linePath(rows[MAX_PEOPLE]!.line);
    throw InvalidInput.at(path, `A list may have at most ${MAX_PEOPLE} people.`);
  }
  return {
    people: readPeople(rows, header, columns),
    warnings: [...warnings, ...passedOver(table, columns)],
  };
}

function columnsOf(cells: string[]): Columns {
  const words = cells.map(keyword);
  const placeOf = (headings: string[]): number | undefined =>
    headings.map((heading) => words.indexOf(heading)).find((place) => place >= 0);
  const [whole, first, last] = [HEADINGS.name, HEADINGS.first, HEADINGS.last].map(placeOf);
  // Beside one part of a name, "name" is the other part.
  const parts =
    first === undefined ? [whole, whole === undefined ? whole : last] : [first, last ?? whole];
  return {
    name: parts.filter((place) => place !== undefined),
    externalId: placeOf(HEADINGS.externalId),
  };
}

function refuseDoubledHeadings({ line, cells }: TableRow, columns: Columns): void {
  const words = cells.map(keyword);
  const doubled = placesOf(columns).find((place) => words.lastIndexOf(words[place]!) !== place);
  if (doubled === undefined) return;
  throw InvalidInput.at(linePath(line), `Two columns are headed ${quote(cells[doubled]!)}.`);
}

function readPeople(rows: TableRow[], header: TableRow, columns: Columns): Person[] {
  const faults = new FaultList();
  const linesById = new Map<string, number>();
  const people: Person[] = [];
  for (const { line, cells } of rows) {
    const cellAt = (place = -1): string => readText((cells[place] ?? '').trim());
    const stray = cells.slice(header.cells.length).find((cell) => cell.trim() !== '');
    if (stray !== undefined) {
      const message = `${quote(stray)} has no heading. Put a name that has a comma in quotation marks.`;
      faults.add(line, '', message);
    }
    const name = columns.name
      .map((place) => cellAt(place))
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim();
    const externalId = cellAt(columns.externalId) || undefined;
    if (name === '') faults.add(line, 'name', 'Is required.');
    else if (keyword(name) === '')
      faults.add(line, 'name', `${quote(name)} has no letter or digit.`);
    faults.attempt(line, 'name', () => readShape(CreateUserInput, { name }));
    if (externalId !== undefined) {
      faults.attempt(line, 'externalId', () =>
        readShape(CreateUserInput, { name: '-', externalId }),
      );
      const earlier = linesById.get(externalId);
      if (earlier === undefined) linesById.set(externalId, line);
      else faults.add(line, 'externalId', `${quote(externalId)} is on line ${earlier} too.`);
    }
    people.push({ line, name, externalId });
  }
  faults.refuseIfAny();
  return people;
}

function passedOver({ above, header }: Table, columns: Columns): Warning[] {
  const warnings = above.filter(isFilled).map(({ line, cells }) => ({
    line,
    message: `${quote(cells.join(' ').trim())} is above the headings, and was passed over.`,
  }));
  const read = placesOf(columns);
  const unread = header.cells.filter((cell, place) => cell !== '' && !read.includes(place));
  if (unread.length === 0) return warnings;
  const message = `These columns were passed over: ${unread.map((cell) => quote(cell)).join(', ')}.`;
  return [...warnings, { line: header.line, message }];
}

function placesOf({ name, externalId }: Columns): number[] {
  return externalId === undefined ? name : [...name, externalId];
}

function isFilled({ cells }: TableRow): boolean {
  return cells.some((cell) => cell.trim() !== '');
}

function spelling({ cells }: TableRow): string {
  return cells.map(keyword).join();
}
