import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { importer } from '../support/importing.js';
import { useSharedServer } from '../support/shared-server.js';

const SEED = 11;
const STEPS = 30;

const { api } = useSharedServer();
const { send, report } = importer(api);

const oneOf = fc.constantFrom;
const NAMES = ['Owls', 'owls', 'Elk', 'Big  Elk', 'Big Elk', '=Yak', 'Ré, "mi"', 'Total'];
const COMMON = { color: oneOf('red', '#0af', ''), won: oneOf(0, 3, ''), lost: oneOf(1, 2, '') };
const player = oneOf('Ann', 'Bo', 'Cy', "'=Di", '');

/** For each game, the cells that its sheets draw from, and what is saved past any sheet. */
const GAMES: Record<string, { cells: Record<string, fc.Arbitrary<unknown>>; made: object[] }> = {
  battleBots: {
    cells: {
      tactic: oneOf('kite', 'hold', ''),
      chassis: oneOf('Hull', 'hull', 'Owls chassis', 'Elk chassis', ''),
      health: oneOf(1, 2, 3, ''),
      radius: oneOf(0.3, 1, ''),
      weapon: oneOf('Saw', 'Owls weapon', ''),
      damage: oneOf(1, 2, 4, ''),
    },
    made: [{ chassis: { health: 4 } }, { weapon: { name: 'Saw', range: 2 } }],
  },
  rpg: {
    cells: { player, class: oneOf('Mage', 'bard'), row: oneOf('back', '') },
    made: [{ members: [{ class: 'MAGE', name: 'Bo', row: 'BACK' }, { class: 'BARD' }] }],
  },
  captureTheFlag: {
    cells: { player, role: oneOf('raider', 'scout'), sprinter: oneOf('yes', 'no', '') },
    made: [{ size: 3 }, { players: [] }],
  },
  turboTag: {
    cells: { player, role: oneOf('striker', ''), speed: oneOf(2, 7, '') },
    made: [{ size: 2 }, { players: [{ name: 'Ann', agility: 3 }] }],
  },
};

function valuesOf({ name, color, tactic, record, chassis, weapon }: any): Record<string, unknown> {
  const numbersOf = ({ id, name, createdAt, updatedAt, points, madeInPlace, ...rest }: any) => rest;
  const { played, ...counts } = record;
  const parts = chassis && { chassis: chassis.name, weapon: weapon.name };
  const numbers = chassis && { ...numbersOf(chassis), ...numbersOf(weapon) };
  return { name, color, ...counts, ...(chassis && { tactic, ...parts, ...numbers }) };
}

function membersOf({ roster, game }: any): any[] {
  return roster ? Object.values<any>(roster[game])[0] : [];
}

/** The report's changes must be just those that the API shows. */
function expectListed(before: any, after: any, changes: any[]) {
  const [from, to] = [valuesOf(before), valuesOf(after)];
  const differing = Object.keys(from).filter((field) => from[field] !== to[field]);
  const isOwn = ({ field, player }: any) => player === null && field !== 'order';
  expect(new Set(changes.filter(isOwn))).toEqual(
    new Set(differing.map((field) => ({ field, player: null, from: from[field], to: to[field] }))),
  );

  const [earlier, later] = [membersOf(before), membersOf(after)];
  const ofRoster = changes.filter((change) => !isOwn(change));
  expect(ofRoster.length > 0).toBe(JSON.stringify(earlier) !== JSON.stringify(later));
  for (const { name } of [...earlier, ...later].filter(({ name }) => name !== null)) {
    const [was, is] = [earlier, later].map((all) => all.filter((one) => one.name === name));
    const listed = ofRoster.filter(({ player }) => player === name).map(({ field }) => field);
    if (was!.length !== is!.length) expect(listed).toContain('player');
    else {
      const fields = was!.flatMap((one, place) =>
        Object.keys(one).filter((field) => one[field] !== is![place][field]),
      );
      expect(listed.sort()).toEqual(fields.sort());
    }
  }
}

describe.each(Object.entries(GAMES))('%s', (game, { cells, made }) => {
  const isBots = game === 'battleBots';
  const path = isBots ? '/v1/bots' : '/v1/teams';
  const everything = () => api.all(isBots ? path : `${path}?game=${game}`);
  const columns = { ...COMMON, ...cells };
  const step = fc.record({
    edit: oneOf('make', 'rename', 'delete', 'none'),
    name: oneOf(...NAMES),
    roster: oneOf(...made),
    target: fc.nat(),
    headings: fc.shuffledSubarray(Object.keys(columns), { minLength: 2 }),
    entrants: fc.uniqueArray(
      fc.record({
        name: oneOf(...NAMES),
        values: fc.record(COMMON),
        rows: fc.array(fc.record(cells), { minLength: 1, maxLength: isBots ? 1 : 3 }),
      }),
      { minLength: 1, maxLength: 3, selector: ({ name }) => name.toLowerCase().replace(/ /g, '') },
    ),
  });

  test('an export changes nothing, and an import nothing that it does not list', async () => {
    let imports = 0;
    let state: any[] = [];
    for (const { edit, name, roster, target, headings, entrants } of fc.sample(step, {
      seed: SEED,
      numRuns: STEPS,
    })) {
      const other = state[target % state.length];
      if (edit === 'make' || state.length < 2)
        await api.post(path, { name, ...(isBots ? roster : { game: { [game]: roster } }) });
      else if (edit === 'rename') await api.patch(`${path}/${other.id}`, { name });
      else if (edit === 'delete') await api.delete(`${path}/${other.id}`);
      const before = await everything();

      const again = await report(await api.get(`/v1/entrants/export?game=${game}`));
      expect(again.entrants.map(({ unchanged }: any) => unchanged)).toEqual(before.map(() => true));

      const sheet = stringify([
        [isBots ? 'bot' : 'team', ...headings],
        ...entrants.flatMap(({ name, values, rows }) =>
          rows.map((row) => [name, ...headings.map((one) => ({ ...values, ...row })[one])]),
        ),
      ]);
      const preview = await send(sheet, `?game=${game}&dryRun=true`);
      expect(await everything()).toEqual(before);

      const { status, body } = await send(sheet, `?game=${game}`);
      const listed: any[] = body.entrants ?? [];
      state = await everything();
      expect([200, 400]).toContain(status);
      if (status === 200) imports++;
      expect(preview.body.entrants ?? []).toEqual(
        listed.map((one) => (one.action === 'CREATED' ? { ...one, id: null } : one)),
      );
      expect(state).toHaveLength(
        before.length + listed.filter(({ action }) => action === 'CREATED').length,
      );
      const repeated = await send(sheet, `?game=${game}&dryRun=true`);
      expect(repeated.body.entrants?.flatMap(({ changes }: any) => changes) ?? []).toEqual([]);
      for (const was of before) {
        const is = state.find(({ id }) => id === was.id);
        const { changes = [] } = listed.find(({ id }) => id === was.id) ?? {};
        if (changes.length === 0) expect(is).toEqual(was);
        else expectListed(was, is, changes);
        for (const field of ['color', 'tactic', 'won', 'lost', 'drawn']) {
          if (!headings.includes(field)) expect(valuesOf(is)[field]).toBe(valuesOf(was)[field]);
        }
      }
    }
    expect(imports).toBeGreaterThan(STEPS / 3);
  });
});
