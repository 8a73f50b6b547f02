import { act, actOn, battleOf, member, pass, wound } from '../battle.fixture.js';
import { customClass } from '../configs.fixture.js';
import { statistics } from '../statistics.js';
import { outcome } from '../step.js';
import { ability, adept, effect } from './abilities.fixture.js';

const shielder = (amount: number) => adept(ability('ALLY', effect('SHIELD', { amount })));
const healer = (amount: number) => adept(ability('ALLY', effect('HEAL', { amount })));

describe('DAMAGE', () => {
  it('costs its mana, and hits the enemy that the dice pick', () => {
    const bolt = ability('ENEMY', effect('DAMAGE', { amount: 250 }), { manaCost: 30 });
    const battle = battleOf([adept(bolt)], ['Fighter', 'Mage']);

    expect(act(battle, 0, 1)).toEqual([
      { type: 'ABILITY', actor: 'home-0', inspired: false, place: 0, mana: 20 },
      { type: 'DAMAGE', actor: 'home-0', target: 'away-1', damage: 250, health: 550 },
    ]);
    expect(member(battle, 'away-1').health).toBe(550);
  });

  it.each([
    ['STRENGTH', 150, 152],
    ['INTELLIGENCE', 50, 200],
    ['MAX_HEALTH', 10, 120],
  ] as const)('takes a percentage of %s, rounded up', (percentOf, amount, damage) => {
    const user = adept(ability('ENEMY', effect('DAMAGE', { amount, percentOf })), {
      strength: 101,
    });

    expect(act(battleOf([user], ['Fighter']), 0, 0)[1]).toMatchObject({ damage });
  });

  it('is at most a million before a song', () => {
    const smash = ability('ENEMY', effect('DAMAGE', { amount: 1000, percentOf: 'STRENGTH' }));
    const battle = battleOf([adept(smash, { strength: 1_000_000 })], ['Fighter']);
    battle.home.inspired = true;

    expect(act(battle, 0, 0)[1]).toMatchObject({ damage: 2_000_000 });
    expect(outcome(battle)?.winner).toBe('HOME');
  });

  it('reaches all enemies with no roll, and later effects pass over those it killed', () => {
    const quake = ability('ALL_ENEMIES', [
      effect('DAMAGE', { amount: 800 }),
      effect('STUN', { turns: 1 }),
    ]);

    expect(act(battleOf([adept(quake)], ['Mage', 'Fighter']), 0).slice(1)).toMatchObject([
      { type: 'DAMAGE', target: 'away-0', health: 0 },
      { type: 'DEATH', target: 'away-0' },
      { type: 'DAMAGE', target: 'away-1', health: 400 },
      { type: 'STUN', target: 'away-1' },
    ]);
  });
});

describe('HEAL', () => {
  it('goes to one of the hurt, and stops at the maximum', () => {
    const battle = battleOf([healer(300), 'Fighter', 'Mage'], ['Fighter']);
    wound(battle, 'home-2', 700);

    expect(act(battle, 0, 0)[1]).toEqual({
      type: 'HEAL',
      actor: 'home-0',
      target: 'home-2',
      healed: 100,
      health: 800,
    });
    expect(statistics(battle).entrants[0]).toMatchObject({ healingDone: 100 });
  });

  it('calms a Berserker, who goes berserk again at the next wound', () => {
    const battle = battleOf([healer(50), 'Berserker'], ['Fighter']);
    wound(battle, 'home-1', 600);

    expect(act(battle, 0, 0)[2]).toEqual({ type: 'CALM', target: 'home-1', strength: 100 });
    expect(act(battle, 0, 1)[1]).toEqual({ type: 'BERSERK', target: 'home-1', strength: 200 });
  });
});

describe('SHIELD', () => {
  it('takes damage until it breaks, and that damage counts for no one', () => {
    const battle = battleOf([shielder(150)], ['Fighter']);

    expect(act(battle, 0, 0)[1]).toEqual({
      type: 'SHIELD',
      actor: 'home-0',
      target: 'home-0',
      shield: 150,
    });
    expect(act(battle, 0, 0)).toMatchObject([
      { type: 'STRIKE', damage: 100, health: 1000 },
      { type: 'SHIELD_HIT', target: 'home-0', absorbed: 100, shield: 50 },
    ]);
    pass(battle);
    expect(act(battle, 0, 0)).toMatchObject([{ health: 950 }, { absorbed: 50, shield: 0 }]);
    expect(statistics(battle).entrants).toMatchObject([
      { damageTaken: 50, damageAbsorbed: 150 },
      { damageDealt: 50 },
    ]);
  });

  it.each([
    ['Archer', [0, 0], 970],
    ['Mage', [0, 0], 670],
    ['ArchMage', [0], 270],
    [adept(ability('ENEMY', effect('DAMAGE', { amount: 90 }))), [0, 0], 980],
  ])('holds against attacker %#', (attacker, rolls, health) => {
    const battle = battleOf([shielder(70)], [attacker]);
    act(battle, 0, 0);

    expect(act(battle, ...rolls).slice(-2)).toMatchObject([{ health }, { absorbed: 70 }]);
    expect(member(battle, 'home-0').health).toBe(health);
  });

  it('takes a dose of poison', () => {
    const battle = battleOf(['Assassin'], [shielder(70)]);
    act(battle, 0, 0);

    expect(act(battle, 0, 0).slice(-2)).toMatchObject([
      { type: 'POISON_DAMAGE', damage: 200, health: 870 },
      { absorbed: 70 },
    ]);
  });

  it('does not stack: the larger stays', () => {
    const parry = ability('ENEMY', [
      effect('DAMAGE', { amount: 1 }),
      effect('SHIELD', { amount: 80, onSelf: true }),
    ]);
    const battle = battleOf([adept(parry)], ['Bard']);
    const after = (shield: number) => {
      member(battle, 'home-0').shield = shield;
      act(battle, 0, 0);
      pass(battle);
      return member(battle, 'home-0').shield;
    };

    expect([after(30), after(200)]).toEqual([80, 200]);
  });
});

describe('STUN', () => {
  const stunner = adept(
    ability('ENEMY', [effect('DAMAGE', { amount: 1 }), effect('STUN', { turns: 2 })]),
  );

  it('takes its turns, and cannot be renewed until the victim has acted', () => {
    const battle = battleOf([stunner], ['Bard']);
    const types = Array.from({ length: 4 }, () =>
      [...act(battle, 0, 0).slice(2), ...act(battle, 0)].map(({ type }) => type),
    );

    expect(types).toEqual([['STUN', 'STUNNED'], ['STUNNED'], ['SONG'], ['STUN', 'STUNNED']]);
    expect(statistics(battle).entrants[1]).toMatchObject({ actions: 4, turnsLost: 3 });
  });

  it('overrides an order, wastes a song, and does not hold off poison', () => {
    const battle = battleOf([stunner, 'Assassin'], ['Fighter']);
    act(battle, 0, 0);
    pass(battle);
    act(battle, 1, 0);
    battle.away.inspired = true;

    expect(actOn({ action: 'STRIKE' }, battle, 0)).toMatchObject([
      { type: 'STUNNED', actor: 'away-0', turnsLeft: 1 },
      { type: 'POISON_DAMAGE', damage: 240 },
    ]);
    expect(battle.away.inspired).toBe(false);
  });
});

describe('DRAIN', () => {
  it.each([
    ['the damage', 1200, 0, 150],
    ['what the target had left', 81, 0, 40],
    ['what got past a shield', 1200, 200, 50],
  ])('gives the actor half of %s', (_what, health, shield, healed) => {
    const battle = battleOf(
      [adept(ability('ENEMY', effect('DRAIN', { amount: 300 })))],
      ['Fighter'],
    );
    wound(battle, 'home-0', 100);
    wound(battle, 'away-0', health);
    member(battle, 'away-0').shield = shield;
    const events = act(battle, 0, 0);

    expect(events[1]).toMatchObject({ type: 'DRAIN', target: 'away-0', damage: 300 });
    expect(events.at(-1)).toMatchObject({ type: 'HEAL', target: 'home-0', health: 100 + healed });
  });
});

describe('RAISE', () => {
  it('brings one back, free of what it died with, and later effects reach it', () => {
    const curse = ability('ENEMY', [
      effect('STUN', { turns: 3 }),
      effect('WEAKEN', { amount: 60, stat: 'STRENGTH', turns: 9 }),
    ]);
    const revive = ability('DEAD_ALLY', [
      effect('RAISE', { amount: 25, percentOf: 'MAX_HEALTH' }),
      effect('SHIELD', { amount: 10 }),
    ]);
    const battle = battleOf([adept(curse)], [adept(revive), 'Berserker']);
    act(battle, 0, 1);
    wound(battle, 'away-1', 0);

    expect(act(battle, 0, 0).slice(1)).toMatchObject([
      { type: 'RAISE', target: 'away-1', health: 300 },
      { type: 'BERSERK', strength: 200 },
      { type: 'SHIELD', target: 'away-1' },
    ]);
    pass(battle);
    expect(act(battle, 1, 0)).toMatchObject([{ type: 'STRIKE', damage: 200 }]);
  });

  it('with a song, raises one member with more health, up to its maximum', () => {
    const revive = ability('DEAD_ALLY', effect('RAISE', { amount: 500 }));
    const battle = battleOf([adept(revive), 'Mage', 'Mage'], ['Fighter']);
    for (const id of ['home-1', 'home-2']) wound(battle, id, 0);
    battle.home.inspired = true;

    expect(act(battle, 0, 1).slice(1)).toMatchObject([{ target: 'home-2', health: 800 }]);
  });
});

describe('BOOST and WEAKEN', () => {
  const rage = ability('SELF', effect('BOOST', { amount: 50, stat: 'STRENGTH', turns: 2 }));
  const weakener = (stat: 'STRENGTH' | 'INTELLIGENCE', amount: number) =>
    adept(ability('ENEMY', effect('WEAKEN', { amount, stat, turns: 1 })));

  it("last for the receiver's next turns, and add to berserk strength", () => {
    const battle = battleOf([adept(rage, { abilities: ['STRIKE', 'BERSERK'] })], ['Fighter']);
    const turn = (...rolls: number[]) => [act(battle, ...rolls), pass(battle)][0];

    expect(turn(0)).toMatchObject([
      { type: 'ABILITY' },
      { type: 'STAT_CHANGE', stat: 'STRENGTH', change: 50, turns: 2 },
    ]);
    expect(turn(0, 0)).toMatchObject([{ type: 'STRIKE', damage: 150 }]);
    wound(battle, 'home-0', 500);
    expect(turn(0, 0)).toMatchObject([{ damage: 250 }, { type: 'STAT_RESTORED' }]);
    expect(member(battle, 'home-0').strength).toBe(200);
  });

  it.each([
    ['Mage', 150, [0, 0], 250],
    ['ArchMage', 150, [0], 500],
    ['Mage', 9000, [0, 0], 0],
  ])("lower a %s's intelligence by %i, to no less than 0", (caster, amount, rolls, damage) => {
    const battle = battleOf([weakener('INTELLIGENCE', amount)], [caster]);

    expect(act(battle, 0, 0)[1]).toMatchObject({ change: -amount });
    expect(act(battle, ...rolls).slice(-2)).toMatchObject([{ damage }, { type: 'STAT_RESTORED' }]);
    expect(member(battle, 'away-0').intelligence).toBe(400);
  });

  it('replace each other, and pass over a class that has no use for the stat', () => {
    const battle = battleOf(
      [adept(rage, { abilities: ['STRIKE'] }), customClass({ abilities: ['SPELL'] })],
      [weakener('STRENGTH', 30)],
    );
    act(battle, 0);
    act(battle, 0, 0);

    expect(battle.home.members.map(({ strength }) => strength)).toEqual([70, 100]);
    expect(act(battle, 0)[1]).toMatchObject({ change: 50 });
    expect(member(battle, 'home-0').strength).toBe(150);
  });
});

it('a song multiplies every amount, and neither the cost nor any turns', () => {
  const hex = ability(
    'ENEMY',
    [
      effect('DAMAGE', { amount: 10 }),
      effect('STUN', { turns: 1 }),
      effect('WEAKEN', { amount: 20, stat: 'STRENGTH', turns: 3 }),
      effect('SHIELD', { amount: 30, onSelf: true }),
    ],
    { manaCost: 5 },
  );
  const battle = battleOf([adept(hex)], ['Fighter'], { songMultiplier: 3 });
  battle.home.inspired = true;

  expect(act(battle, 0, 0)).toMatchObject([
    { inspired: true, mana: 45 },
    { damage: 30 },
    { turns: 1 },
    { change: -60, turns: 3 },
    { shield: 90 },
  ]);
});
