import { nameOf, orderFieldsAt, sightFieldsAt, type GuideRow } from './completion.js';

const rows = (...paths: string[]): GuideRow[] =>
  paths.map((path) => ({ path, type: '', description: '' }));
const SIGHT = rows('tick', 'players', 'players[].id', 'players[].x', 'base', 'base.x', 'base.y');
const ORDERS = rows('moveTo', 'moveTo.x', 'sprint');

test.each([
  ['function decide(s) { s.', 'tick players base'],
  ['function decide(sight) { sight.base?.', 'x y'],
  ['def decide(view):\n  view["players"][0]["', 'id x'],
  ['mine = sight["players"]\nme = mine[0]\nme.get("i', 'id x'],
  ["for p in sight['players']:\n  p['", 'id x'],
  ['for (const p of sight.players) p.', 'id x'],
  ['const { base, tick } = sight; base.', 'x y'],
  ['const [me] = sight.players; me.', 'id x'],
  ['sight.players.map((p) => p.', 'id x'],
  ['const me = sight.players.find((p) => p.x > 1); me.', 'id x'],
  ['sight.players.', ''],
])('after %j come the fields "%s"', (before, names) => {
  expect(sightFieldsAt(before, SIGHT)?.rows.map(nameOf).join(' ')).toBe(names);
});

test.each(['Math.', 'a = b\nb = a\na.', 'sight'])('nothing of the sight follows %j', (before) => {
  expect(sightFieldsAt(before, SIGHT)).toBeNull();
});

test("an order's fields are offered as keys, and not as arguments", () => {
  expect(orderFieldsAt('return {id: {"mo', ORDERS)).toEqual({
    typed: 2,
    rows: rows('moveTo', 'sprint'),
  });
  expect(orderFieldsAt('{ walk(me, sp', ORDERS)).toBeNull();
});
