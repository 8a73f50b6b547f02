import { SeededRandom } from '../../../engine/random.js';
import { playSilently } from '../../../engine/runner.js';
import { rpg } from '../game.js';
import { configOf } from './configs.fixture.js';

const TRIALS = 40_000;
const STANDARD_ERRORS = 4;

function homeWinRate(home: string, away: string): number {
  const config = configOf(home.split(' '), away.split(' '));
  const random = new SeededRandom(`${home} against ${away}`);
  let wins = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    if (playSilently(rpg, config, random).outcome.winner === 'HOME') wins++;
  }
  return wins / TRIALS;
}

describe("HOME's chance to win", () => {
  it.each([
    ['Fighter Fighter Mage', 'Berserker Mage', 0.846155],
    ['Necromancer Necromancer Necromancer', 'ArchMage ArchMage', 0.09767],
    ['Fighter Mage Necromancer Fighter', 'ArchMage Berserker', 0.7479],
  ])('with %s against %s is %p', (home, away, chance) => {
    const standardError = Math.sqrt((chance * (1 - chance)) / TRIALS);
    expect(Math.abs(homeWinRate(home, away) - chance)).toBeLessThan(
      STANDARD_ERRORS * standardError,
    );
  });

  // A raise that refilled mana would make this about 0.005.
  it('with Necromancer Mage against three Mages is 0.0000', () => {
    expect(homeWinRate('Necromancer Mage', 'Mage Mage Mage')).toBeCloseTo(0, 4);
  });
});
