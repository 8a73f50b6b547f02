import { ScriptedDice } from '../../../../test/support/scripted-dice.js';
import { act, battleOf, member, pass, wound } from './battle.fixture.js';
import { customClass } from './configs.fixture.js';
import { restart } from './setup.js';
import { statistics } from './statistics.js';
import { outcome } from './step.js';

describe('turns', () => {
  it('go to HOME, AWAY, HOME', () => {
    const battle = battleOf(['Fighter'], ['Fighter']);
    const events = [act(battle, 0, 0), act(battle, 0, 0), act(battle, 0, 0)].flat();
    expect(events).toMatchObject([{ actor: 'home-0' }, { actor: 'away-0' }, { actor: 'home-0' }]);
  });

  it.each([
    [0, ['home-0', 'away-0', 'home-0']],
    [1, ['away-0', 'home-0', 'away-0']],
  ])('by lot, after the roll %d, go to %j', (roll, actors) => {
    const battle = battleOf(['Fighter'], ['Fighter'], { firstMoveByLot: true }, roll);
    const events = [act(battle, 0, 0), act(battle, 0, 0), act(battle, 0, 0)].flat();
    expect(events).toMatchObject(actors.map((actor) => ({ actor })));
  });

  it('go by a new lot in a battle that is used again', () => {
    const battle = battleOf(['Fighter'], ['Fighter'], { firstMoveByLot: true }, 0);
    restart(battle, new ScriptedDice(1));
    expect(act(battle, 0, 0)).toMatchObject([{ actor: 'away-0' }]);
  });

  it('start with HOME, and take no roll, in a config that lacks the rule', () => {
    const battle = battleOf(['Fighter'], ['Fighter'], { firstMoveByLot: undefined });
    expect(act(battle, 0, 0)).toMatchObject([{ actor: 'home-0' }]);
  });

  it('draw the actor and the target from the living, in roster order', () => {
    const battle = battleOf(['Fighter', 'Fighter', 'Fighter'], ['Mage', 'Mage', 'Mage']);
    wound(battle, 'home-1', 0);
    wound(battle, 'away-0', 0);
    expect(act(battle, 1, 0)).toMatchObject([{ actor: 'home-2', target: 'away-1' }]);
  });
});

describe('a class with several actions', () => {
  it('is a Ranger tossing a coin between a strike and a spell', () => {
    expect(act(battleOf(['Ranger'], ['Fighter']), 0, 0, 0)).toMatchObject([
      { type: 'STRIKE', damage: 100 },
    ]);
    expect(act(battleOf(['Ranger'], ['Fighter']), 0, 1, 0)).toMatchObject([
      { type: 'SPELL', damage: 400, mana: 30 },
    ]);
  });

  it('tosses the coin even without the mana for a spell', () => {
    const battle = battleOf(['Ranger'], ['Fighter']);
    member(battle, 'home-0').mana = 10;
    expect(act(battle, 0, 0, 0)).toMatchObject([{ type: 'STRIKE' }]);
    pass(battle);
    expect(act(battle, 0, 1)).toMatchObject([{ type: 'MEDITATION', mana: 40 }]);
  });

  it.each([
    ['STRIKE', [0, 0]],
    ['ARROW', [1, 0]],
    ['SPELL', [2, 0]],
    ['POISON', [3, 0]],
    ['SONG', [4]],
  ])("draws %s by the catalogue's order, not its own", (type, rolls) => {
    const allRounder = customClass({ abilities: ['SING', 'POISON', 'SPELL', 'SHOOT', 'STRIKE'] });
    expect(act(battleOf([allRounder], ['Fighter']), 0, ...rolls)).toMatchObject([{ type }]);
  });
});

describe('the end', () => {
  it('comes when a team has no living member', () => {
    const battle = battleOf(['Fighter'], ['Fighter']);
    wound(battle, 'home-0', 100);
    act(battle, 0, 0);
    expect(outcome(battle)).toBeNull();
    act(battle, 0, 0);
    expect(outcome(battle)).toEqual({ winner: 'AWAY', reason: 'ELIMINATION' });
  });

  it('is a draw after the last allowed action', () => {
    const battle = battleOf(['Bard'], ['Bard'], { maxActions: 2 });
    act(battle, 0);
    expect(outcome(battle)).toBeNull();
    act(battle, 0);
    expect(outcome(battle)).toEqual({ winner: null, reason: 'TIME_LIMIT' });
  });

  it('is a win if the last allowed action eliminates a team', () => {
    const battle = battleOf(['ArchMage'], ['Mage'], { maxActions: 1 });
    act(battle, 0);
    expect(outcome(battle)).toEqual({ winner: 'HOME', reason: 'ELIMINATION' });
  });

  it('leaves totals that count no damage beyond a death', () => {
    const battle = battleOf(['ArchMage'], ['Fighter']);
    act(battle, 0);
    act(battle, 0, 0);
    act(battle, 0);
    expect(statistics(battle)).toEqual({
      rounds: 2,
      entrants: [
        {
          id: 'home-0',
          actions: 2,
          damageDealt: 1200,
          damageTaken: 100,
          kills: 1,
          deaths: 0,
          health: 700,
          mana: 10,
        },
        {
          id: 'away-0',
          actions: 1,
          damageDealt: 100,
          damageTaken: 1200,
          kills: 0,
          deaths: 1,
          health: 0,
          mana: 0,
        },
      ],
    });
  });
});
