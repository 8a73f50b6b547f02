import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { importer, warningsOf } from '../support/importing.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const { api } = server;
const { report, faults, saved } = importer(api);

const DRY = '?dryRun=true';
const fixture = (name: string) => readFileSync(new URL(`../sheets/${name}`, import.meta.url));
const namesIn = ({ entrants }: any) => entrants.map(({ name }: any) => name);

describe('rows and columns that are no data', () => {
  test.each([
    ['Newts,Ada,Raider\nteam,player,role\nToads,Bo,Rescuer', /^line 1: This looks like a row/],
    ['Title\nNewts,Ada,mage\nteam,player,class\nToads,Bo,Bard', /^line 2: This looks like a row/],
    ['Newt,3\nbot,health\nToad,2', /^line 1: This looks like a row/],
    ['Name,Role\nAda,Raider', /^line 1: The "team" column is missing/],
    ['Name,Role,Colour\nAda,Raider,red', /^line 1: The "team" column is missing/],
    ['bot,health\n"A\nB",2', /^line 2.bot: Must not contain control/],
    ['health,damage\n2,2', /^line 1: The "bot" column is missing/],
    [
      'Sent,Phone,team,class\n1,2,A,Mage',
      /^line 1: Unknown columns "Sent", "Phone".*ignoreColumns/,
    ],
    ['team,class,notes\nA,Mage,"tall\nB,Mage,6" more', /^line 2: A quotation mark/],
    ['team,class,notes\nA,Mage,"one\ntwo"\nB,Wizard,', /^line 4.class: Unknown class/],
  ])('%j is refused', async (sheet, fault) => {
    expect(await faults(sheet)).toEqual([expect.stringMatching(fault)]);
  });

  test.each([
    ['Club,Autumn,2031,Room 4\nteam,won,player,class\nA,1,Ada,Mage', '', /^1: .* as a title/],
    ['team,won,class\nA,2,Mage\nTOTAL:,2,', '', /^3: "TOTAL:" .* totals/],
    ['bot,won,lost\nA,2,1\nTotal,2,1', '', /^3: "Total" .* totals/],
    ['bot,won\nGrand total,2\nA,2', '', /^2: "Grand total" .* totals/],
    ['Sent,team,class\n1,A,Mage', '&ignoreColumns=*', /^1: .* column "Sent"/],
  ])('%j has a warning', async (sheet, query, warning) => {
    const answer = await report(sheet, DRY + query);

    expect(namesIn(answer)).toEqual(['A']);
    expect(warningsOf(answer)).toEqual([expect.stringMatching(warning)]);
  });

  test.each([
    ['team,class,notes\r\nA,Mage,"calm,\n""very"" calm\n"\r\n', ''],
    ['"Team\nName",class\nA,Mage', ''],
    ['Sent at,Phone,Team Name,Class,Colour\n1,2,A,Mage,?', '&ignoreColumns=sent at,Phone,colour'],
  ])('%j is accepted', async (sheet, query) => {
    const answer = await report(sheet, DRY + query);

    expect(answer).toMatchObject({ entrants: [{ name: 'A' }], warnings: [] });
  });

  test('a footnote has a warning', async () => {
    const { entrants } = await report('bot,health\nA,2\n\nChecked by Kim', DRY);

    expect(entrants.flatMap(warningsOf)).toEqual([expect.stringMatching(/^4: .* footnote/)]);
  });

  test('totals under another name have a warning, and a team may be called Total', async () => {
    const summed = await report('bot,won,lost\nA,2,1\nB,3,0\nGesamt,5,1', DRY);
    const named = await report('team,player,speed\nA,Al,\nTotal,,4\nTotal,Bo,', DRY);

    expect(summed.entrants.flatMap(warningsOf)).toEqual([expect.stringMatching(/^4: .* totals/)]);
    expect(named).toMatchObject({ entrants: [{}, { name: 'Total', line: 3 }], warnings: [] });
  });
});

describe('a charset', () => {
  const CZECH = iconv.encode('team;class\r\nVeřejní Ježci;Mage\r\n', 'windows-1250');

  test.each([
    ['', 'text/csv; charset="windows-1250"'],
    ['&charset=cp1250', 'text/csv; charset=utf-8'],
  ])('is honoured: %s %s', async (query, type) => {
    expect(await report(CZECH, DRY + query, type)).toMatchObject({
      entrants: [{ name: 'Veřejní Ježci' }],
      warnings: [],
    });
  });

  test.each([
    ['utf8', 'ISO-8859-1'],
    ['utf16le', 'utf-8'],
  ])('gives way to the byte order mark of %s, when it is %s', async (encoding, stated) => {
    const file = iconv.encode('team,class\nJežci,Mage', encoding, { addBOM: true });

    expect(namesIn(await report(file, DRY, `text/csv; charset=${stated}`))).toEqual(['Ježci']);
  });

  test('that is not stated has a warning of how the file was read', async () => {
    expect(warningsOf(await report(CZECH, DRY))).toEqual([
      expect.stringMatching(/^2: .*Windows-1252, which gives "Veøejní Ježci".*charset/),
    ]);
  });

  test.each([
    ['utf-8', /^charset: The file is not in "utf-8"/],
    ['klingon', /^charset: "klingon" is no known charset/],
    ['constructor', /^charset: "constructor" is no known charset/],
  ])('is refused: %s', async (charset, fault) => {
    expect(await faults(CZECH, `?charset=${charset}`)).toEqual([expect.stringMatching(fault)]);
  });
});

describe('a form upload', () => {
  async function upload(files: Uint8Array[], fields: Record<string, string>, type = '') {
    const body = new FormData();
    for (const file of files) body.append('file', new Blob([file], { type }), 'sheet');
    for (const field of Object.entries(fields)) body.append(...field);
    const headers = { authorization: `Bearer ${server.key}` };
    const answer = await fetch(`${api.origin}/v1/entrants/import`, {
      method: 'POST',
      headers,
      body,
    });
    return answer.json();
  }
  const SHEET = iconv.encode('team,class\nЁжики,Mage\n', 'windows-1251');

  test('gives its file, and its fields are options', async () => {
    expect(await upload([SHEET], { dryRun: 'true', charset: 'windows-1251' })).toMatchObject({
      dryRun: true,
      entrants: [{ name: 'Ёжики' }],
    });
  });

  test("has the charset that its file's part states", async () => {
    expect(await upload([SHEET], { dryRun: 'true' }, 'text/csv; charset=cp1251')).toMatchObject({
      entrants: [{ name: 'Ёжики' }],
      warnings: [],
    });
  });

  test.each<[string, Uint8Array[], Record<string, string>, string]>([
    ['no file', [], { dryRun: 'true' }, 'BAD_REQUEST'],
    ['two files', [SHEET, SHEET], {}, 'BAD_REQUEST'],
    ['an unknown field', [SHEET], { dryRnu: 'true' }, 'INVALID_INPUT'],
    ['too large a file', [Buffer.alloc(1024 * 1024 + 1)], {}, 'BODY_TOO_LARGE'],
  ])('with %s is refused', async (_what, files, fields, code) => {
    expect(await upload(files, fields)).toMatchObject({ code });
  });
});

describe('files that LibreOffice saved', () => {
  test('give their teams, the same in each format', async () => {
    await report(fixture('teams.xlsx'));

    expect(await saved('Crème, Brûlée')).toMatchObject({
      color: 'lightblue',
      record: { played: 6, won: 3, lost: 2, drawn: 1 },
      roster: {
        captureTheFlag: {
          players: [
            { name: 'Zoë "Z"', role: 'RAIDER', sprinter: true },
            { name: '7', role: 'CATCHER', sprinter: false },
          ],
        },
      },
    });
    expect((await report(fixture('teams.csv'))).entrants).toMatchObject([
      { name: 'Crème, Brûlée', unchanged: true },
      { name: 'Moles', unchanged: true },
    ]);
  });

  test('give their bots, the same in each format', async () => {
    await api.post('/v1/entrants/import', { base64: fixture('bots.xlsx').toString('base64') });

    expect(await saved('Grinder', 'bots')).toMatchObject({
      chassis: { health: 2, radius: 0.75 },
      weapon: { accuracyPercent: 70 },
    });
    expect((await report(fixture('bots.csv'))).entrants).toMatchObject([
      { name: 'Grinder', unchanged: true },
      { name: 'Señor Zap', unchanged: true },
    ]);
  });
});

describe('a workbook', () => {
  const row = (line: number, ...cells: string[]) =>
    `<row r="${line}">${cells.map((cell, place) => `<c r="${'ABC'[place]}${line}" t="${cell.startsWith('#') ? 'e' : 'str'}"><v>${cell}</v></c>`).join('')}</row>`;
  const table = (name: string) => row(1, 'bot', 'health') + row(3, name, '2');

  function workbook(sheets: Record<string, string>) {
    const each = (write: (name: string) => string) => Object.keys(sheets).map(write).join('');
    const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
    const parts = [
      [
        'xl/workbook.xml',
        `<workbook><sheets>${each((name) => `<sheet name="${name}" r:id="${name}"/>`)}</sheets></workbook>`,
      ],
      [
        'xl/_rels/workbook.xml.rels',
        `<Relationships>${each((name) => `<Relationship Id="${name}" Type="${type}" Target="${name}.xml"/>`)}</Relationships>`,
      ],
      ...Object.entries(sheets).map(([name, rows]) => [
        `xl/${name}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ];
    return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml!)])));
  }

  const withHealth = (cell: string) =>
    workbook({ One: row(1, 'bot', 'health') + row(2, 'A').replace('</row>', `${cell}</row>`) });

  test.each([
    ['<c r="B2"><f>1+2</f><v>3</v></c>', 3],
    ['<c r="B2" t="str"><f>""</f><v></v></c>', 1],
  ])('gives the saved value of the formula %s', async (cell, health) => {
    const { entrants } = await report(withHealth(cell), DRY);

    expect(entrants[0].changes).toContainEqual(
      expect.objectContaining({ field: 'health', to: health }),
    );
  });

  test('gives its first worksheet with headings, or the one that is named', async () => {
    const file = workbook({ Cover: row(1, 'Hello'), May: table('M'), June: table('J'), Blank: '' });

    const answer = await report(file, DRY);

    expect(answer.entrants).toMatchObject([{ name: 'M', line: 3 }]);
    expect(warningsOf(answer)).toEqual([expect.stringMatching(/"May".*not "Cover", "June"\./)]);
    expect(namesIn(await report(file, `${DRY}&worksheet=june`))).toEqual(['J']);
    expect(await faults(file, '?worksheet=July')).toEqual([expect.stringMatching(/^worksheet: /)]);
  });

  test.each<[string, () => Uint8Array, RegExp]>([
    [
      'a failed formula',
      () => workbook({ One: table('A') + row(4, 'B', '#REF!') }),
      /^line 4.health: "#REF!" is not/,
    ],
    [
      'a formula that no spreadsheet has worked out',
      () => withHealth('<c r="B2"><f>1+2</f><v></v></c>'),
      /formula in B2 has no saved value/,
    ],
    [
      'such a formula under a prefix',
      () => withHealth('<x:c s="0" r="B2"><x:f t="shared" si="0"/></x:c>'),
      /formula in B2 has no saved value/,
    ],
    [
      'a failed formula under a prefix',
      () => withHealth('<x:c r="B2" t="e"><x:v>#N/A</x:v></x:c>'),
      /^line 2.health: "#N\/A" is not/,
    ],
    ['its end cut off', () => fixture('bots.xlsx').subarray(0, 2000), /damaged/],
    ['too much in it', () => workbook({ One: ' '.repeat(17 * 1024 * 1024) }), /at most 16 MiB/],
    [
      'a cell in the far corner',
      () => workbook({ One: `${table('A')}<row r="99999"><c r="XFD99999"><v>1</v></c></row>` }),
      /too large to read/,
    ],
  ])('with %s is refused', async (_what, file, fault) => {
    expect(await faults(file())).toEqual([expect.stringMatching(fault)]);
  });
});
