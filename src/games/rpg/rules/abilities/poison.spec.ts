import { act, battleOf, member, pass, wound } from '../battle.fixture.js';
import { customClass, inRow } from '../configs.fixture.js';
import { outcome } from '../step.js';

describe('poison', () => {
  it("takes a fifth of its victim's maximum health after each of three actions", () => {
    const battle = battleOf(['Bard', 'Assassin'], ['Bard']);
    expect(act(battle, 1, 0)).toEqual([
      {
        type: 'POISON',
        actor: 'home-1',
        inspired: false,
        target: 'away-0',
        dose: 160,
        dosesLeft: 3,
      },
    ]);
    for (const [health, dosesLeft] of [
      [640, 2],
      [480, 1],
      [320, 0],
    ]) {
      expect(act(battle, 0)).toMatchObject([
        { type: 'SONG' },
        {
          type: 'POISON_DAMAGE',
          actor: 'home-1',
          target: 'away-0',
          damage: 160,
          health,
          dosesLeft,
        },
      ]);
      pass(battle);
    }
    expect(act(battle, 0)).toMatchObject([{ type: 'SONG' }]);
    expect(member(battle, 'home-1').damageDealt).toBe(480);
  });

  it('rests while a team-mate of the victim acts', () => {
    const battle = battleOf(['Assassin'], ['Bard', 'Bard']);
    act(battle, 0, 0);
    act(battle, 1);
    expect(member(battle, 'away-0')).toMatchObject({ health: 800, dosesLeft: 3 });
  });

  it('is replaced by fresh poison, even a weaker one', () => {
    const battle = battleOf(['Assassin'], ['Bard']);
    battle.home.inspired = true;
    act(battle, 0, 0);
    expect(act(battle, 0)[1]).toMatchObject({ damage: 320, dosesLeft: 2 });
    act(battle, 0, 0);
    expect(act(battle, 0)[1]).toMatchObject({ damage: 160, dosesLeft: 2 });
  });

  it('is cleared by death', () => {
    const battle = battleOf(['Assassin'], ['Necromancer', 'Bard']);
    act(battle, 0, 1);
    wound(battle, 'away-1', 0);
    act(battle, 0, 0);
    pass(battle);
    expect(act(battle, 1)).toMatchObject([{ type: 'SONG' }]);
  });

  it('hurts a member that only waits', () => {
    const battle = battleOf(['Assassin'], ['Bard', inRow('BACK', 'Fighter')], { formation: true });
    act(battle, 0, 1);
    expect(act(battle, 1)).toMatchObject([
      { type: 'WAIT' },
      { type: 'POISON_DAMAGE', health: 960 },
    ]);
  });

  it("wins by killing a team's last member, even after the last allowed action", () => {
    const battle = battleOf(['Assassin'], ['Fighter'], { maxActions: 2 });
    wound(battle, 'away-0', 240);
    act(battle, 0, 0);
    expect(act(battle, 0, 0)).toMatchObject([
      { type: 'STRIKE', health: 700 },
      { type: 'POISON_DAMAGE', health: 0 },
      { type: 'DEATH', target: 'away-0' },
    ]);
    expect(outcome(battle)).toEqual({ winner: 'HOME', reason: 'ELIMINATION' });
    expect(member(battle, 'home-0').kills).toBe(1);
  });

  it('spares a victim whose action won the battle', () => {
    const battle = battleOf(['Assassin'], ['Fighter']);
    wound(battle, 'home-0', 1);
    wound(battle, 'away-0', 1);
    act(battle, 0, 0);
    expect(act(battle, 0, 0)).toMatchObject([
      { type: 'STRIKE' },
      { type: 'DEATH', target: 'home-0' },
    ]);
    expect(outcome(battle)).toEqual({ winner: 'AWAY', reason: 'ELIMINATION' });
  });

  it('follows the rules, and rounds up', () => {
    const battle = battleOf(['Assassin'], [customClass({ health: 101 })], {
      poisonPercent: 10,
      poisonActions: 5,
    });
    expect(act(battle, 0, 0)).toMatchObject([{ dose: 11, dosesLeft: 5 }]);
  });
});
