import { act, battleOf, member, pass, wound } from '../battle.fixture.js';
import { customClass } from '../configs.fixture.js';

describe('a caster', () => {
  it('casts twice, meditates, and casts down to no mana', () => {
    const battle = battleOf(['Mage'], [customClass({ health: 2000 })]);
    const events = [[0, 0], [0, 0], [0], [0, 0], [0, 0]].flatMap((rolls) => {
      const ofTurn = act(battle, ...rolls);
      pass(battle);
      return ofTurn;
    });
    expect(events).toMatchObject([
      { type: 'SPELL', damage: 400, health: 1600, mana: 30 },
      { type: 'SPELL', mana: 10 },
      { type: 'MEDITATION', manaGained: 30, mana: 40 },
      { type: 'SPELL', mana: 20 },
      { type: 'SPELL', health: 400, mana: 0 },
    ]);
  });

  it.each(['ArchMage', 'Necromancer'])('meditates below the cost, even as a last %s', (name) => {
    const battle = battleOf([name, 'Fighter'], ['Fighter']);
    wound(battle, 'home-1', 0);
    member(battle, 'home-0').mana = 19;
    expect(act(battle, 0)).toMatchObject([{ type: 'MEDITATION', mana: 49 }]);
  });

  it("pays the rules' cost, and regains no more than its maximum", () => {
    const battle = battleOf(['Mage'], ['Fighter'], { spellManaCost: 45, meditationMana: 100 });
    expect(act(battle, 0, 0)).toMatchObject([{ type: 'SPELL', mana: 5 }]);
    pass(battle);
    expect(act(battle, 0)).toMatchObject([{ type: 'MEDITATION', manaGained: 45, mana: 50 }]);
  });
});

describe('KABOOM', () => {
  it('is not cast while a team-mate lives', () => {
    expect(act(battleOf(['ArchMage', 'Bard'], ['Fighter']), 0, 0)).toMatchObject([
      { type: 'SPELL', damage: 400 },
    ]);
  });

  it('is cast by the last one alive, at every living enemy', () => {
    const battle = battleOf(['Bard', 'ArchMage'], ['Mage', 'Mage', 'Mage', 'Fighter']);
    wound(battle, 'home-0', 0);
    wound(battle, 'away-2', 0);
    expect(act(battle, 0)).toMatchObject([
      { type: 'KABOOM', actor: 'home-1', mana: 30 },
      { type: 'KABOOM_HIT', target: 'away-0', damage: 800, health: 0 },
      { type: 'DEATH', target: 'away-0' },
      { type: 'KABOOM_HIT', target: 'away-1', damage: 800, health: 0 },
      { type: 'DEATH', target: 'away-1' },
      { type: 'KABOOM_HIT', target: 'away-3', damage: 800, health: 400 },
    ]);
  });

  it("is cast by a team of one, with the rules' multiplier", () => {
    const battle = battleOf(['ArchMage'], ['Fighter'], { kaboomMultiplier: 1.25 });
    expect(act(battle, 0)).toMatchObject([{ type: 'KABOOM' }, { damage: 500 }]);
  });
});
