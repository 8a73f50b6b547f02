import { ScriptedDice } from '../../../../../test/support/scripted-dice.js';
import { SeededRandom } from '../../../../engine/random.js';
import { playSilently } from '../../../../engine/runner.js';
import { rpg } from '../../game.js';
import { battleOf, member, wound } from '../../rules/battle.fixture.js';
import { configOf, customClass, inRow, type Recruit } from '../../rules/configs.fixture.js';
import { ability, adept, effect } from '../../rules/custom/abilities.fixture.js';
import { show } from '../../rules/public-sight.js';
import type { Battle } from '../../rules/state.js';
import { begin } from '../../rules/step.js';
import { veteran } from './veteran.js';

/** What HOME's first member is ordered to do, such as "STRIKE away-1". */
function orderIn(battle: Battle, tick = 1): string {
  begin(battle, new ScriptedDice(0));
  const { action, target } = veteran({ side: 'HOME', rules: battle.rules })(show(battle), tick);
  return [action, target ?? []].flat().join(' ');
}

function wounded(home: Recruit[], away: Recruit[], healths: Record<string, number>): Battle {
  const battle = battleOf(home, away);
  for (const [id, health] of Object.entries(healths)) wound(battle, id, health);
  return battle;
}

describe('targets', () => {
  it.each([
    [['Fighter', 'Mage', 'Fighter'], 'away-1'],
    [['Mage', 'Necromancer', 'Fighter'], 'away-1'],
    [['Mage', 'ArchMage'], 'away-1'],
    [['Bard', 'Archer'], 'away-1'],
  ])('of %j it goes for %s', (away, target) => {
    expect(orderIn(battleOf(['Fighter'], away))).toBe(`STRIKE ${target}`);
  });

  it('finishes the weaker of two equal threats, but wastes no spell on a scratch', () => {
    const away = ['Mage', 'Mage', 'Fighter'];

    expect(orderIn(wounded(['Fighter'], away, { 'away-1': 300 }))).toBe('STRIKE away-1');
    expect(orderIn(wounded(['Mage'], ['Fighter', 'Fighter'], { 'away-0': 100 }))).toBe(
      'SPELL away-1',
    );
  });

  it('spares a weak enemy whose death would leave an ArchMage alone', () => {
    const battle = wounded(['Fighter'], ['Fighter', 'ArchMage'], { 'away-0': 100 });

    expect(orderIn(battle)).toBe('STRIKE away-1');
  });

  it('prefers the caster that has mana', () => {
    const battle = battleOf(['Fighter'], ['Mage', 'Mage']);
    member(battle, 'away-0').mana = 0;

    expect(orderIn(battle)).toBe('STRIKE away-1');
  });

  it('poisons someone new', () => {
    const battle = battleOf(['Assassin', 'Fighter'], ['Fighter', 'Fighter']);
    Object.assign(member(battle, 'away-0'), { dosesLeft: 2, dose: 240 });

    expect(orderIn(battle)).toBe('POISON away-1');
  });

  it('raises the member that will do most', () => {
    const dead = { 'home-1': 0, 'home-2': 0 };

    expect(orderIn(wounded(['Necromancer', 'Bard', 'Mage'], ['Fighter'], dead))).toBe(
      'SPELL home-2',
    );
  });

  it('in formation strikes the front, and shoots past it', () => {
    const away = ['Fighter', inRow('BACK', 'Mage')];

    expect(orderIn(battleOf(['Fighter'], away, { formation: true }))).toBe('STRIKE away-0');
    expect(orderIn(battleOf(['Archer'], away, { formation: true }))).toBe('SHOOT away-1');
  });
});

describe('actions', () => {
  it('a Ranger casts, meditates when it has time, and strikes to finish', () => {
    const drained = (health: number): Battle => {
      const battle = wounded(['Ranger'], ['Fighter'], { 'away-0': health });
      member(battle, 'home-0').mana = 0;
      return battle;
    };

    expect(orderIn(battleOf(['Ranger'], ['Fighter']))).toBe('SPELL away-0');
    expect(orderIn(drained(1100))).toBe('SPELL');
    expect(orderIn(drained(100))).toBe('STRIKE away-0');
  });

  it('sings only for mates that hit harder than it', () => {
    const skald = customClass({ abilities: ['STRIKE', 'SING'] });

    expect(orderIn(battleOf([skald, 'Mage'], ['Fighter']))).toBe('SING');
    expect(orderIn(battleOf([skald], ['Fighter']))).toBe('STRIKE away-0');
  });
});

describe('custom abilities', () => {
  const armedWith = (...given: Parameters<typeof ability>) =>
    adept(ability(...given), { abilities: ['STRIKE'] });
  const healer = armedWith('ALLY', effect('HEAL', { amount: 400 }));

  it('heals the one who needs it, and strikes when only a scratch is left to heal', () => {
    const home = [healer, 'Fighter', 'Mage'];

    expect(orderIn(wounded(home, ['Fighter'], { 'home-1': 700, 'home-2': 300 }))).toBe(
      'CUSTOM_1 home-2',
    );
    expect(orderIn(wounded(home, ['Fighter'], { 'home-1': 1190 }))).toBe('STRIKE away-0');
  });

  it('stuns and weakens the dangerous, and shields and boosts them on its own side', () => {
    const change = { amount: 300, stat: 'INTELLIGENCE', turns: 2 } as const;
    const orderOf = (...given: Parameters<typeof ability>) =>
      orderIn(battleOf([armedWith(...given), 'Fighter', 'Mage'], ['Fighter', 'Fighter', 'Mage']));

    expect(orderOf('ENEMY', effect('STUN', { turns: 2 }))).toBe('CUSTOM_1 away-2');
    expect(orderOf('ENEMY', effect('WEAKEN', change))).toBe('CUSTOM_1 away-2');
    expect(orderOf('ALLY', effect('SHIELD', { amount: 300 }))).toBe('CUSTOM_1 home-2');
    expect(orderOf('ALLY', effect('BOOST', change))).toBe('CUSTOM_1 home-2');
  });

  it('drains only when it is hurt, and blasts only a crowd', () => {
    const leech = armedWith('ENEMY', effect('DRAIN', { amount: 90 }));
    const blaster = armedWith('ALL_ENEMIES', effect('DAMAGE', { amount: 40 }));

    expect(orderIn(battleOf([leech], ['Fighter']))).toBe('STRIKE away-0');
    expect(orderIn(wounded([leech], ['Fighter'], { 'home-0': 500 }))).toBe('CUSTOM_1 away-0');
    expect(orderIn(battleOf([blaster], ['Fighter', 'Fighter']))).toBe('STRIKE away-0');
    expect(orderIn(battleOf([blaster], ['Fighter', 'Fighter', 'Fighter']))).toBe('CUSTOM_1');
  });

  it.each([
    ['heal', [healer]],
    ['raise', ['Necromancer', 'Necromancer', 'Fighter']],
  ])('two veterans that %s as fast as they hurt still reach a decision', (_verb, team) => {
    const config = configOf(team, team, { maxActions: 2000 });
    config.home.playbook = config.away.playbook = 'VETERAN';
    const reasons = Array.from(
      { length: 20 },
      (_, seed) => playSilently(rpg, config, new SeededRandom(`stall/${seed}`)).outcome.reason,
    );

    expect(new Set(reasons)).toEqual(new Set(['ELIMINATION']));
  });
});
