import { tagChance } from './attributes.js';
import { clearedField, ordered, orderFor, place, play } from './match.fixture.js';
import { DEFAULT_TURBO_TAG_RULES } from './rules.js';
import { giveBall, setPhase } from './state.js';
import { scoreOf } from './statistics.js';
import * as tagging from './tagging.js';

const tag = ordered(tagging.tag);
const [HIT, MISS] = [0.49, 0.5];

/** home-0 reaches for away-0, who stands at `x`. HOME's goal is at −20. */
function duel(x = 0, gap = 1) {
  const match = clearedField();
  const tagger = place(match.home.players[0], x, gap);
  const target = place(match.away.players[0], x, 0);
  orderFor(tagger).tag = target;
  return { match, tagger, target };
}

it.each([
  ['only its own colour', [7, 0], 'AWAY', [6, 0], [7, 1], 1],
  ['both colours', [3, 2], 'HOME', [3, 1], [8, 0], 1],
  ["only the tagger's colour", [0, 2], 'HOME', [0, 1], [8, 0], 1],
  ['no band', [0, 0], null, [0, 0], [7, 0], 0],
])('tags a target with %s', (_name, [ownBands, rivalBands], band, left, gained, points) => {
  const { match, tagger, target } = duel();
  Object.assign(target, { ownBands, rivalBands });
  expect(play(tag, match, HIT)).toMatchObject([
    { type: 'TAG', tagger: 'home-0', target: 'away-0', band, block: false, points },
  ]);
  expect([target.ownBands, target.rivalBands]).toEqual(left);
  expect([tagger.ownBands, tagger.rivalBands]).toEqual(gained);
  expect(scoreOf(match.home)).toBe(points);
});

it('allows no tag from beyond 1 m, on a team-mate, or before a restart', () => {
  expect(play(tag, duel(0, 1.001).match)).toEqual([]);
  const friendly = duel();
  orderFor(friendly.tagger).tag = place(friendly.match.home.players[1], 0, 0.5);
  expect(play(tag, friendly.match)).toEqual([]);
  const { match } = duel();
  setPhase(match, 'dead', 'AWAY');
  expect(play(tag, match)).toEqual([]);
});

it('favours the more agile of the two', () => {
  const of = (agility: number) => ({ speed: 5, agility, throwing: 5 });
  expect(tagChance(of(9), of(9), DEFAULT_TURBO_TAG_RULES)).toBe(0.5);
  expect(tagChance(of(9), of(5), DEFAULT_TURBO_TAG_RULES)).toBeGreaterThan(0.55);
  expect(tagChance(of(5), of(9), DEFAULT_TURBO_TAG_RULES)).toBeLessThan(0.45);
});

it('makes a tagger who missed wait 2 s', () => {
  const { match } = duel();
  expect(play(tag, match, MISS)).toMatchObject([{ type: 'TAG_MISSED' }]);
  match.tick += 7;
  expect(play(tag, match)).toEqual([]);
  match.tick++;
  expect(play(tag, match, HIT)).toMatchObject([{ type: 'TAG' }]);
});

it('bars the same opponent for 30 s, and no other', () => {
  const { match, tagger, target } = duel();
  play(tag, match, HIT);
  match.tick++;
  orderFor(tagger).tag = place(match.away.players[1], 0, 2);
  expect(play(tag, match, HIT)).toMatchObject([{ target: 'away-1' }]);
  orderFor(tagger).tag = target;
  match.tick += 118;
  expect(play(tag, match)).toEqual([]);
  match.tick++;
  expect(play(tag, match, HIT)).toMatchObject([{ target: 'away-0' }]);
});

it.each([0, 1])(
  'tags a player once a tick, by the tagger that the seed puts first: %i',
  (first) => {
    const { match, target } = duel();
    orderFor(place(match.home.players[1], 0, -1)).tag = target;
    expect(play(tag, match, first, HIT)).toMatchObject([{ tagger: `home-${first}` }]);
  },
);

it("applies a tick's tags one after another", () => {
  const { match, tagger, target } = duel();
  orderFor(target).tag = tagger;
  // The second tag takes back the band that the first one stole.
  expect(play(tag, match, 0, HIT, HIT)).toMatchObject([{ band: 'AWAY' }, { band: 'AWAY' }]);
});

it("gives a tagged holder's ball to the nearest opponent, band or no band", () => {
  const { match, target } = duel();
  const nearer = place(match.home.players[2], 0.5, 0);
  target.ownBands = 0;
  giveBall(match, target);
  expect(play(tag, match, HIT)).toMatchObject([
    { band: null, block: false },
    { type: 'TURNOVER', player: 'home-2' },
  ]);
  expect(match.ball.holder).toBe(nearer);
});

it.each([0, 1])('lets the seed choose between two who are equally near: %i', (roll) => {
  const { match, target } = duel();
  place(match.home.players[1], 0, -1);
  giveBall(match, target);
  play(tag, match, HIT, roll);
  expect(match.ball.holder).toBe(match.home.players[roll]);
});

it.each([
  ["a holder 5 m from the tagger's goal", -15, true, 7, true, 2],
  ['such a holder with no band', -15, true, 0, true, 1],
  ['a holder just further out', -14.99, true, 7, false, 1],
  ['a holder at the other goal', 17, true, 7, false, 1],
  ['a player without the ball', -17, false, 7, false, 1],
])('judges block-by-tag on %s', (_name, x, hasBall, bands, block, points) => {
  const { match, target } = duel(x);
  target.ownBands = bands;
  if (hasBall) giveBall(match, target);
  expect(play(tag, match, HIT)[0]).toMatchObject({ block, points });
  expect(scoreOf(match.home)).toBe(points);
});
