import fc from 'fast-check';
import { ScriptedDice } from '../../../../test/support/scripted-dice.js';
import { SeededRandom } from '../../../engine/random.js';
import { BASE_CLASS_KEYS, type CharacterClass } from './classes.js';
import { MAX_TEAM_SIZE } from './config.js';
import { builtIn, customClass } from './configs.fixture.js';
import { MAX_GOLD } from './gold.js';
import { defaultRow, drawRandomTeam } from './random-team.js';

const BASE_POOL = BASE_CLASS_KEYS.map(builtIn);

function drawCosts(
  costs: number[],
  gold: number,
  exactGold: boolean,
  seed = 'team',
): number[] | undefined {
  const pool = costs.map((cost) => customClass({ cost }));
  return drawRandomTeam(pool, gold, exactGold, new SeededRandom(seed))?.map(({ cost }) => cost);
}

function sum(costs: number[] = []): number {
  return costs.reduce((total, cost) => total + cost, 0);
}

function keysOf(team: CharacterClass[] | null): string[] | undefined {
  return team?.map(({ key }) => key);
}

describe('drawRandomTeam', () => {
  it('draws only among classes that leave a sum which can be spent', () => {
    const pool = ['Necromancer', 'Mage', 'Assassin'].map(builtIn);
    const dice = new ScriptedDice(0, 0);
    expect(keysOf(drawRandomTeam(pool, 500, true, dice))).toEqual(['MAGE', 'ASSASSIN']);
    dice.assertSpent();
  });

  it('reaches all 14 teams of base classes at 600 gold', () => {
    const random = new SeededRandom('fourteen');
    // The rarest, six Fighters, comes up once in 720 draws.
    const teams = Array.from({ length: 10_000 }, () =>
      keysOf(drawRandomTeam(BASE_POOL, 600, true, random))
        ?.sort()
        .join(),
    );
    expect(new Set(teams).size).toBe(14);
  });

  it.each<[number[], number, boolean]>([
    [[100, 200], 250, true],
    [[300, 400], 500, true],
    [[100], 10_100, true],
    [[100], 99, false],
    [[], 100, false],
  ])('finds no team in %j for %i gold, exact %p', (costs, gold, exactGold) => {
    expect(drawCosts(costs, gold, exactGold)).toBeUndefined();
  });

  it('keeps places free for the rest of the gold', () => {
    expect(drawCosts([100, 600], 60_000, true)).toEqual(Array(MAX_TEAM_SIZE).fill(600));
  });

  it.each([
    [[300, 400], 500, 400],
    [[300, 400], 650, 600],
    [[100], MAX_GOLD, 10_000],
    [[50_000], 10 * MAX_GOLD, MAX_GOLD],
  ])('without exactGold spends, of %j and %i gold, %i', (costs, gold, spent) => {
    expect(sum(drawCosts(costs, gold, false))).toBe(spent);
  });

  it('spends the largest budget from 32 classes with no common divisor', () => {
    const costs = Array.from({ length: 32 }, (_, index) => 1 + index * 53);
    expect(sum(drawCosts(costs, MAX_GOLD, true))).toBe(MAX_GOLD);
  });

  it('spends the cost of any team, within the size limit', () => {
    const anyCosts = fc.array(fc.integer({ min: 1, max: 300 }), {
      minLength: 1,
      maxLength: MAX_TEAM_SIZE,
      size: 'max',
    });
    const property = fc.property(anyCosts, fc.string(), (costs, seed) => {
      const team = drawCosts(costs, sum(costs), true, seed);
      expect(sum(team)).toBe(sum(costs));
      expect(team?.length).toBeLessThanOrEqual(MAX_TEAM_SIZE);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('defaultRow', () => {
  it.each([
    ['Fighter', 'FRONT'],
    ['Ranger', 'FRONT'],
    ['Archer', 'MIDDLE'],
    ['Mage', 'BACK'],
    ['Bard', 'BACK'],
  ])('puts the %s in row %s', (name, row) => {
    expect(defaultRow(builtIn(name))).toBe(row);
  });
});
