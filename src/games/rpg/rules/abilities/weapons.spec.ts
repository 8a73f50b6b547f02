import { act, battleOf, member, pass, wound } from '../battle.fixture.js';
import { customClass } from '../configs.fixture.js';

describe('an attack', () => {
  it.each([
    ['Fighter', 'STRIKE'],
    ['Archer', 'ARROW'],
  ])('by the %s hits for its strength', (name, type) => {
    const battle = battleOf([name], ['Fighter', 'Mage']);
    expect(act(battle, 0, 1)).toEqual([
      { type, actor: 'home-0', inspired: false, target: 'away-1', damage: 100, health: 700 },
    ]);
    expect(member(battle, 'away-1').health).toBe(700);
  });

  it.each([100, 1])('kills a target with %i health, and leaves it at 0', (health) => {
    const battle = battleOf(['Fighter'], ['Mage']);
    wound(battle, 'away-0', health);
    expect(act(battle, 0, 0)).toMatchObject([
      { type: 'STRIKE', damage: 100, health: 0 },
      { type: 'DEATH', target: 'away-0' },
    ]);
    expect(member(battle, 'away-0').health).toBe(0);
  });
});

describe('going berserk', () => {
  it.each([
    [601, 100],
    [600, 200],
  ])('at %i health hits for %i', (health, damage) => {
    const battle = battleOf(['Berserker'], ['Fighter']);
    wound(battle, 'home-0', health);
    expect(act(battle, 0, 0)).toMatchObject([{ damage }]);
  });

  it('is reported once, after the blow that causes it', () => {
    const battle = battleOf(['Fighter'], ['Berserker']);
    wound(battle, 'away-0', 700);
    expect(act(battle, 0, 0)).toMatchObject([
      { type: 'STRIKE' },
      { type: 'BERSERK', target: 'away-0', strength: 200 },
    ]);
    pass(battle);
    expect(act(battle, 0, 0)).toMatchObject([{ type: 'STRIKE' }]);
  });

  it('is not caused by a killing blow', () => {
    const battle = battleOf(
      ['Mage'],
      [customClass({ health: 400, abilities: ['STRIKE', 'BERSERK'] })],
    );
    expect(act(battle, 0, 0)).toMatchObject([{ type: 'SPELL' }, { type: 'DEATH' }]);
  });

  it('follows the rules, rounds to the nearest, and strengthens arrows too', () => {
    const hunter = customClass({ strength: 33, abilities: ['SHOOT', 'BERSERK'] });
    const battle = battleOf([hunter], ['Fighter'], {
      berserkHealthPercent: 90,
      berserkMultiplier: 1.5,
    });
    wound(battle, 'home-0', 900);
    expect(act(battle, 0, 0)).toMatchObject([{ type: 'ARROW', damage: 50 }]);
  });
});
