import { act, battleOf, member, pass, wound } from '../battle.fixture.js';
import { inRow, type Recruit } from '../configs.fixture.js';
import type { RpgRules } from '../rules.js';
import type { Battle } from '../state.js';

/** HOME is due to act, and its last member is a Bard who has just sung. */
function afterSong(home: Recruit[], rules?: Partial<RpgRules>): Battle {
  const battle = battleOf([...home, 'Bard'], ['Fighter'], rules);
  act(battle, home.length);
  pass(battle);
  return battle;
}

describe('a song', () => {
  it.each([
    ['Fighter', { damage: 200 }],
    ['Archer', { damage: 200 }],
    ['Mage', { damage: 800, mana: 30 }],
    ['Assassin', { dose: 480, dosesLeft: 3 }],
  ])("doubles the %s's action", (name, effect) => {
    expect(act(afterSong([name]), 0, 0)).toMatchObject([{ inspired: true, ...effect }]);
  });

  it("lasts for one action of its own team, and not the enemy's", () => {
    const battle = battleOf(['Fighter', 'Bard'], ['Fighter']);
    expect(act(battle, 1)).toEqual([{ type: 'SONG', actor: 'home-1', side: 'HOME' }]);
    const events = [0, 1, 2, 3].flatMap(() => act(battle, 0, 0));
    expect(events).toMatchObject([100, 200, 100, 100].map((damage) => ({ damage })));
  });

  it('does not stack with another song', () => {
    const battle = afterSong(['Fighter']);
    act(battle, 1);
    pass(battle);
    expect(act(battle, 0, 0)).toMatchObject([{ damage: 200 }]);
  });

  it("multiplies a berserk strike by the rules' number", () => {
    const battle = afterSong(['Berserker'], { songMultiplier: 3 });
    wound(battle, 'home-0', 600);
    expect(act(battle, 0, 0)).toMatchObject([{ damage: 600 }]);
  });

  it('outlives its singer, and doubles KABOOM', () => {
    const battle = afterSong(['ArchMage']);
    wound(battle, 'home-1', 0);
    expect(act(battle, 0)).toMatchObject([
      { type: 'KABOOM', inspired: true },
      { damage: 1600 },
      { type: 'DEATH' },
    ]);
  });

  it('raises two for the mana of one spell', () => {
    const battle = afterSong(['Necromancer', 'Fighter', 'Mage', 'Archer']);
    for (const id of ['home-1', 'home-2', 'home-3']) wound(battle, id, 0);
    expect(act(battle, 0, 1, 1)).toMatchObject([
      { type: 'RAISE', target: 'home-2', health: 400, mana: 30 },
      { type: 'RAISE', target: 'home-3', health: 450, mana: 30 },
    ]);
  });

  it('adds nothing to a raise with only one dead', () => {
    const battle = afterSong(['Necromancer', 'Fighter']);
    wound(battle, 'home-1', 0);
    expect(act(battle, 0, 0)).toMatchObject([{ type: 'RAISE', health: 600 }]);
  });

  it.each([
    [30, 50],
    [10, 20],
  ])('is used up by a meditation of %i, which regains %i', (meditationMana, manaGained) => {
    const battle = afterSong(['Mage'], { meditationMana });
    member(battle, 'home-0').mana = 0;
    expect(act(battle, 0)).toMatchObject([{ type: 'MEDITATION', manaGained }]);
    pass(battle);
    expect(act(battle, 0, 0)).toMatchObject([{ damage: 400 }]);
  });

  it('is wasted on a member that waits', () => {
    const battle = afterSong([inRow('BACK', 'Fighter'), 'Fighter'], { formation: true });
    expect(act(battle, 0)).toMatchObject([{ type: 'WAIT' }]);
    pass(battle);
    expect(act(battle, 1, 0)).toMatchObject([{ damage: 100 }]);
  });
});
