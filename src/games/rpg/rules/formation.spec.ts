import { act, battleOf, pass, wound } from './battle.fixture.js';
import { inRow } from './configs.fixture.js';

const FORMATION = { formation: true };
const DEFENDERS = [inRow('BACK', 'Mage'), 'Fighter', inRow('MIDDLE', 'Archer'), 'Fighter'];

describe('in formation', () => {
  it("a strike is drawn from the enemy's front alone", () => {
    expect(act(battleOf(['Fighter'], DEFENDERS, FORMATION), 0, 0)).toMatchObject([
      { target: 'away-1' },
    ]);
    expect(act(battleOf(['Fighter'], DEFENDERS, FORMATION), 0, 1)).toMatchObject([
      { target: 'away-3' },
    ]);
    expect(() => act(battleOf(['Fighter'], DEFENDERS, FORMATION), 0, 2)).toThrow('below 2');
  });

  it('the next row is exposed once the front has fallen', () => {
    const battle = battleOf(['Fighter'], DEFENDERS, FORMATION);
    wound(battle, 'away-1', 0);
    wound(battle, 'away-3', 0);
    expect(act(battle, 0, 0)).toMatchObject([{ target: 'away-2' }]);
  });

  it('a melee attacker waits until its row is the front', () => {
    const battle = battleOf(
      [inRow('BACK', 'Fighter'), inRow('MIDDLE', 'Bard')],
      ['Fighter'],
      FORMATION,
    );
    expect(act(battle, 0)).toEqual([{ type: 'WAIT', actor: 'home-0' }]);
    pass(battle);
    wound(battle, 'home-1', 0);
    expect(act(battle, 0, 0)).toMatchObject([{ type: 'STRIKE' }]);
  });

  it('a raised member makes its row the front again', () => {
    const battle = battleOf(
      [inRow('BACK', 'Fighter'), inRow('BACK', 'Necromancer'), 'Bard'],
      ['Fighter'],
      FORMATION,
    );
    wound(battle, 'home-2', 0);
    act(battle, 1, 0);
    pass(battle);
    expect(act(battle, 0)).toMatchObject([{ type: 'WAIT' }]);
  });

  it.each(['Archer', 'Mage', 'Assassin'])('the %s reaches from the back to the back', (name) => {
    const battle = battleOf([inRow('BACK', name), 'Fighter'], DEFENDERS, FORMATION);
    expect(act(battle, 0, 0)).toMatchObject([{ actor: 'home-0', target: 'away-0' }]);
  });

  it('a Ranger behind the front waits or casts, as its coin falls', () => {
    const battle = battleOf([inRow('BACK', 'Ranger'), 'Fighter'], DEFENDERS, FORMATION);
    expect(act(battle, 0, 0)).toMatchObject([{ type: 'WAIT' }]);
    pass(battle);
    expect(act(battle, 0, 1, 0)).toMatchObject([{ type: 'SPELL', target: 'away-0' }]);
  });
});

describe('without formation', () => {
  it('rows are ignored', () => {
    const battle = battleOf([inRow('BACK', 'Fighter'), 'Fighter'], DEFENDERS);
    expect(act(battle, 0, 0)).toMatchObject([{ type: 'STRIKE', target: 'away-0' }]);
  });
});
