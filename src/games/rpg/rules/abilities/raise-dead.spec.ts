import { act, battleOf, member, pass, wound } from '../battle.fixture.js';
import { customClass } from '../configs.fixture.js';

describe('raising the dead', () => {
  it('gives way to the plain spell while no team-mate is dead', () => {
    const battle = battleOf(['Necromancer'], ['Fighter', 'Fighter']);
    wound(battle, 'away-0', 0);
    expect(act(battle, 0, 0)).toMatchObject([{ type: 'SPELL', target: 'away-1' }]);
  });

  it('brings a drawn team-mate back to its place in the roster, at half health', () => {
    const battle = battleOf(['Mage', 'Fighter', 'Necromancer'], ['Fighter']);
    wound(battle, 'home-1', 0);
    wound(battle, 'home-0', 0);
    expect(act(battle, 0, 1)).toEqual([
      { type: 'RAISE', actor: 'home-2', inspired: false, target: 'home-1', health: 600, mana: 30 },
    ]);
    pass(battle);
    expect(act(battle, 0, 0)).toMatchObject([{ type: 'STRIKE', actor: 'home-1' }]);
  });

  it('leaves the mana with which the member died', () => {
    const battle = battleOf(['Necromancer', 'Mage'], ['Fighter']);
    member(battle, 'home-1').mana = 10;
    wound(battle, 'home-1', 0);
    act(battle, 0, 0);
    expect(member(battle, 'home-1')).toMatchObject({ health: 400, mana: 10 });
  });

  it('rounds health up', () => {
    const battle = battleOf(['Necromancer', customClass({ health: 1 })], ['Fighter'], {
      raiseHealthPercent: 1,
    });
    wound(battle, 'home-1', 0);
    expect(act(battle, 0, 0)).toMatchObject([{ type: 'RAISE', health: 1 }]);
  });

  it.each([
    [50, 200, ['RAISE', 'BERSERK']],
    [51, 100, ['RAISE']],
  ])('at %i percent gives a Berserker strength %i', (raiseHealthPercent, strength, types) => {
    const battle = battleOf(['Necromancer', 'Berserker'], ['Fighter'], { raiseHealthPercent });
    wound(battle, 'home-1', 100);
    wound(battle, 'home-1', 0);
    expect(act(battle, 0, 0).map(({ type }) => type)).toEqual(types);
    expect(member(battle, 'home-1').strength).toBe(strength);
  });

  it('gives way to KABOOM only when a caster with both is alone', () => {
    const lich = customClass({ abilities: ['SPELL', 'RAISE_DEAD', 'KABOOM'] });
    const battle = battleOf([lich, 'Bard', 'Bard'], ['Fighter']);
    wound(battle, 'home-1', 0);
    expect(act(battle, 0, 0)).toMatchObject([{ type: 'RAISE' }]);
    pass(battle);
    wound(battle, 'home-1', 0);
    wound(battle, 'home-2', 0);
    expect(act(battle, 0)).toMatchObject([{ type: 'KABOOM' }, { type: 'KABOOM_HIT' }]);
  });
});
