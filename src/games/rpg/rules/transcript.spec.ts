import { recordMatch } from '../../../engine/log/recorder.js';
import { transcribe } from '../../../engine/log/transcript.js';
import { rpg } from '../game.js';
import type { RpgConfig } from './config.js';
import { configOf, inRow, named } from './configs.fixture.js';

function linesOf(config: RpgConfig, seed = 'transcript'): string[] {
  const { scene, chunks } = recordMatch(rpg, config, seed);
  return transcribe(rpg, scene, chunks).trimEnd().split('\n');
}

describe('the transcript', () => {
  it('opens each round with the team that won the lot', () => {
    const config = configOf(['Fighter'], ['Berserker'], { firstMoveByLot: true, maxActions: 3 });
    const orders = Array.from({ length: 20 }, (_, seed) =>
      linesOf(config, `lot-${seed}`)
        .filter((line) => /^Round| acts$/.test(line))
        .join(', '),
    );
    const [home, away] = ['Team A: Fighter acts', 'Team B: Berserker acts'];
    expect(new Set(orders)).toEqual(
      new Set([
        `Round 1, ${home}, ${away}, Round 2, ${home}`,
        `Round 1, ${away}, ${home}, Round 2, ${away}`,
      ]),
    );
  });

  it('gives rounds, tables, who acts and what happens', () => {
    expect(linesOf(configOf([named('Merlin', 'ArchMage')], ['Berserker'])).join('\n')).toBe(
      `THE BATTLE STARTS!

Round 1
Team A:
  Members    | Merlin
  Hit points |    800
  Mana       |  50/50

Team B:
  Members    | Berserker
  Hit points |      1200
  Strength   |       100

Team A: Merlin acts
  Merlin stands alone and casts KABOOM (30 mana left)!
  The blast hits Berserker for 800 damage, leaving 400 HP.
  Berserker goes berserk, with strength 200!
Team B: Berserker acts
  Berserker strikes Merlin for 200 damage, leaving 600 HP.

Round 2
Team A:
  Members    | Merlin
  Hit points |    600
  Mana       |  30/50

Team B:
  Members    | Berserker
  Hit points |       400
  Strength   |       200

Team A: Merlin acts
  Merlin stands alone and casts KABOOM (10 mana left)!
  The blast hits Berserker for 800 damage, leaving 0 HP.
  Berserker dies.

THE BATTLE IS OVER!
Team A:
  Members    | Merlin
  Hit points |    600
  Mana       |  10/50

Team B:
  Members    | Berserker
  Hit points |         0
  Strength   |       100

Team A wins the battle.`,
    );
  });

  it('repeats an unchanged table only at the end', () => {
    const lines = linesOf(configOf(['Bard'], ['Bard'], { maxActions: 20 }));
    expect(lines.filter((line) => line.startsWith('Round'))).toHaveLength(10);
    expect(lines.filter((line) => line === 'Team A:')).toHaveLength(2);
    expect(lines.at(-1)).toContain('draw');
  });

  it('shows rows and poison where they apply', () => {
    const config = configOf([inRow('BACK', 'Assassin')], ['Bard'], {
      formation: true,
      maxActions: 1,
    });
    expect(linesOf(config)).toEqual(
      expect.arrayContaining([
        '  Row        |     back',
        '  Row        | front',
        '  Poison     |     3',
      ]),
    );
  });

  it('wraps the tables of big teams, and gives them less often', () => {
    const team = Array.from({ length: 60 }, () => named('Sir Reginald the Long-Winded', 'Fighter'));
    const lines = linesOf(configOf(team, team, { maxActions: 40 }));
    const tableLines = lines.filter((line) => line.includes('|'));
    expect(Math.max(...tableLines.map((line) => line.length))).toBeLessThanOrEqual(100);
    expect(tableLines.join()).toContain('Sir Reginald th…d 60');
    expect(lines.filter((line) => line === 'Team A:')).toHaveLength(3);
  });
});
