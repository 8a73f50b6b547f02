import { FULL_CHUNK_EVENTS } from '../../../../engine/log/chunker.js';
import { recordMatch } from '../../../../engine/log/recorder.js';
import { SeededRandom } from '../../../../engine/random.js';
import { playSilently, silentPlayer } from '../../../../engine/runner.js';
import { rpg } from '../../game.js';
import { legalActions, MAX_AIDS } from '../actions.js';
import { act, actOn, battleOf, member, pass, wound } from '../battle.fixture.js';
import { configOf, inRow } from '../configs.fixture.js';
import { show } from '../public-sight.js';
import { idOf, type Battle } from '../state.js';
import { ability, adept, effect } from './abilities.fixture.js';
import { MAX_EFFECTS_APPLIED } from './design.js';

const JAB = effect('DAMAGE', { amount: 10 });
const MEND = ability('ALLY', effect('HEAL', { amount: 500 }), { manaCost: 20 });
const medic = adept(MEND, { abilities: ['STRIKE'] });

/** Of HOME's first member. */
const legalIn = (battle: Battle) =>
  legalActions(battle).map(({ action, targets }) => [action, ...targets.map(idOf)]);

describe('a condition', () => {
  it.each([
    ['SELF_HURT', { 'home-0': 301 }, { 'home-0': 300 }, ['away-0', 'away-1']],
    ['TARGET_HURT', { 'away-1': 241 }, { 'away-1': 240 }, ['away-1']],
    ['ALLY_DEAD', { 'home-1': 1 }, { 'home-1': 0 }, ['away-0', 'away-1']],
    ['ALONE', { 'home-1': 0 }, { 'home-2': 0 }, ['away-0', 'away-1']],
    ['OUTNUMBERED', { 'home-1': 0 }, { 'home-2': 0 }, ['away-0', 'away-1']],
  ] as const)('%s holds from its very limit', (condition, nearly, enough, targets) => {
    const user = adept(ability('ENEMY', JAB, { condition, healthPercent: 30 }));
    const battle = battleOf([user, 'Bard', 'Bard'], ['Fighter', 'Mage']);
    const after = (wounds: Record<string, number>) => {
      for (const [id, health] of Object.entries(wounds)) wound(battle, id, health);
      return legalIn(battle);
    };

    expect(after(nearly)).toEqual([['REST']]);
    expect(after(enough)).toEqual([['CUSTOM_1', ...targets], ['REST']]);
  });
});

it('in formation, only FRONT_ENEMY heeds rows', () => {
  const user = adept([ability('FRONT_ENEMY', JAB), ability('ENEMY', JAB)]);
  const from = (row: 'FRONT' | 'BACK') =>
    legalIn(
      battleOf([inRow(row, user), 'Fighter'], ['Fighter', inRow('BACK', 'Mage')], {
        formation: true,
      }),
    );
  const ranged = ['CUSTOM_2', 'away-0', 'away-1'];

  expect(from('FRONT')).toEqual([['CUSTOM_1', 'away-0'], ranged, ['REST']]);
  expect(from('BACK')).toEqual([ranged, ['REST']]);
});

describe('the dice', () => {
  it('have a healer fight while no one is hurt, and heal once someone is', () => {
    const battle = battleOf([medic], ['Fighter']);

    expect(act(battle, 0, 0)).toMatchObject([{ type: 'STRIKE' }]);
    act(battle, 0, 0);
    expect(act(battle, 0, 0)).toMatchObject([{ type: 'ABILITY' }, { type: 'HEAL' }]);
  });

  it('draw among the abilities that are ready', () => {
    const user = adept([ability('ENEMY', JAB), MEND, ability('ALL_ENEMIES', JAB)]);

    expect(act(battleOf([user], ['Fighter']), 0, 1)[0]).toMatchObject({ place: 2 });
  });

  it('draw between fighting and meditating when only mana is lacking', () => {
    const battle = battleOf([medic], ['Fighter']);
    wound(battle, 'home-0', 100);
    member(battle, 'home-0').mana = 19;

    expect(act(battle, 0, 0, 0)).toMatchObject([{ type: 'STRIKE' }]);
    pass(battle);
    expect(act(battle, 0, 1)).toMatchObject([{ type: 'MEDITATION', mana: 49 }]);
  });

  it('have a member with nothing to do meditate, and at full mana rest', () => {
    const battle = battleOf([inRow('BACK', medic), 'Fighter'], ['Fighter'], { formation: true });
    member(battle, 'home-0').mana = 40;

    expect(act(battle, 0)).toMatchObject([{ type: 'MEDITATION', mana: 50 }]);
    pass(battle);
    expect(act(battle, 0)).toEqual([{ type: 'REST', actor: 'home-0' }]);
  });

  it('stop healing that would stall a battle, though an order can go on', () => {
    const tireless = adept({ ...MEND, manaCost: 0 }, { abilities: ['STRIKE'] });
    const { state, outcome } = playSilently(
      rpg,
      configOf([tireless], [tireless]),
      new SeededRandom('stall'),
    );

    expect(outcome.reason).toBe('ELIMINATION');
    expect(state.actions).toBeLessThan(100);
    expect(member(state, 'away-0').status.aids).toBe(MAX_AIDS);

    const battle = battleOf([tireless], ['Fighter']);
    wound(battle, 'home-0', 1);
    member(battle, 'home-0').status.aids = MAX_AIDS;
    expect(actOn({ action: 'CUSTOM_1' }, battle, 0, 0)[1]).toMatchObject({ type: 'HEAL' });
  });

  it('never stop a healer that has no attack', () => {
    const battle = battleOf([adept(MEND)], ['Fighter']);
    wound(battle, 'home-0', 1);
    member(battle, 'home-0').status.aids = MAX_AIDS;

    expect(act(battle, 0, 0)[1]).toMatchObject({ type: 'HEAL' });
  });
});

describe('an order', () => {
  const hurtParty = () => {
    const battle = battleOf([medic, 'Fighter', 'Mage', 'Bard'], ['Fighter']);
    for (const id of ['home-1', 'home-2']) wound(battle, id, 100);
    return battle;
  };

  it('names the target, if that is legal', () => {
    const healed = (id: string, ...rolls: number[]) => {
      const battle = hurtParty();
      return actOn({ action: 'CUSTOM_1', target: member(battle, id) }, battle, ...rolls)[1];
    };

    expect(healed('home-2', 0)).toMatchObject({ target: 'home-2' });
    expect(healed('home-3', 0, 0)).toMatchObject({ target: 'home-1' });
  });

  it('can have a member fight or rest where the dice would heal', () => {
    expect(actOn({ action: 'STRIKE' }, hurtParty(), 0, 0)).toMatchObject([{ type: 'STRIKE' }]);
    expect(actOn({ action: 'REST' }, hurtParty(), 0)).toMatchObject([{ type: 'REST' }]);
    expect(actOn({ action: 'CUSTOM_4' }, hurtParty(), 0, 0)[1]).toMatchObject({ type: 'HEAL' });
  });
});

it('a sight defines each ability once, and shows what is on each member', () => {
  const hex = ability('ENEMY', [
    effect('STUN', { turns: 2 }),
    effect('WEAKEN', { amount: 30, stat: 'STRENGTH', turns: 4 }),
  ]);
  const battle = battleOf([adept([MEND, hex])], [structuredClone(medic), 'Bard']);
  act(battle, 0, 0);

  expect(show(battle)).toMatchObject({
    abilities: [MEND, hex],
    actor: { status: { abilities: [0, 1], maxMana: 50 } },
    actions: [
      { action: 'CUSTOM_2', ability: 1, targets: ['away-1'] },
      { action: 'REST', ability: null, targets: [] },
    ],
    enemies: [
      {
        strength: 70,
        status: {
          abilities: [0],
          stunTurns: 2,
          changes: [{ stat: 'STRENGTH', change: -30, turnsLeft: 4 }],
        },
      },
      { status: { abilities: [], shield: 0, changes: [] } },
    ],
  });
});

it('frames give a member only the stats that can change for it', () => {
  const guard = ability('SELF', effect('SHIELD', { amount: 5 }), { manaCost: 1 });
  const hex = ability('ENEMY', [
    effect('STUN', { turns: 1 }),
    effect('WEAKEN', { amount: 30, stat: 'STRENGTH', turns: 1 }),
  ]);
  const battle = battleOf([adept([guard, hex]), 'Bard'], ['Fighter', 'Mage']);
  act(battle, 0, 1, 0);
  const shown = rpg
    .view(battle)
    .entities.map(({ stats }) => stats.map(({ name, value }) => `${name} ${value}`).join(', '));

  expect(shown).toEqual([
    'health 1000, mana 50, song 0, shield 0',
    'health 800, song 0',
    'health 1200, strength 70, stun 1, strengthChange -30',
    'health 800, mana 50, stun 0',
  ]);
});

describe('a battle of 400 effects a turn', () => {
  const storm = adept(ability('ALL_ENEMIES', [JAB, JAB, JAB, JAB]), { health: 1_000_000 });
  const crowd = Array.from({ length: 100 }, () => storm);

  it('is a draw at the limit on effects, in each trial', () => {
    const play = silentPlayer(rpg, configOf(crowd, crowd));
    const end = {
      outcome: { winner: null, reason: 'TIME_LIMIT' },
      ticks: MAX_EFFECTS_APPLIED / 400,
    };

    for (const seed of ['first', 'second']) {
      const { outcome, ticks } = play(new SeededRandom(seed));
      expect({ outcome, ticks }).toEqual(end);
    }
  });

  it('is logged in chunks of few ticks', () => {
    const { chunks } = recordMatch(rpg, configOf(crowd, crowd, { maxActions: 25 }), 'storm');

    expect(chunks.map(({ lastTick }) => lastTick)).toEqual([FULL_CHUNK_EVENTS / 400, 25]);
  });
});
