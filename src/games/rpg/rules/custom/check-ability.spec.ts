import { checkClass } from '../check-class.js';
import { ability, adept, effect } from './abilities.fixture.js';
import { checkAbility } from './check-ability.js';
import { describeAbility } from './describe.js';

const amount = 10;
const [DAMAGE, HEAL, RAISE] = [
  effect('DAMAGE', { amount }),
  effect('HEAL', { amount }),
  effect('RAISE', { amount }),
];
const BOOST = effect('BOOST', { amount, stat: 'STRENGTH', turns: 2 });

it.each([
  ['effects[0].amount', /required/, ability('ENEMY', effect('DAMAGE', {}))],
  [
    'effects[0].amount',
    /at most 1000/,
    ability('ENEMY', { ...DAMAGE, amount: 1001, percentOf: 'STRENGTH' }),
  ],
  ['effects[0].turns', /takes no turns/, ability('ENEMY', { ...DAMAGE, turns: 2 })],
  ['effects[0].turns', /at most 3/, ability('ENEMY', effect('STUN', { turns: 4 }))],
  ['effects[0].stat', /required/, ability('SELF', { ...BOOST, stat: null })],
  ['effects[0].type', /only on enemies/, ability('ALLY', DAMAGE)],
  ['effects[1].type', /help the enemy/, ability('ENEMY', [DAMAGE, HEAL])],
  ['effects[1].onSelf', /only on enemies/, ability('ENEMY', [DAMAGE, { ...DAMAGE, onSelf: true }])],
  ['effects', /target SELF/, ability('ENEMY', { ...HEAL, onSelf: true })],
  ['effects[0].type', /must be RAISE/, ability('DEAD_ALLY', HEAL)],
  ['effects[0].type', /needs the target DEAD_ALLY/, ability('ALLY', RAISE)],
  ['effects[1].type', /first effect/, ability('DEAD_ALLY', [RAISE, RAISE])],
  ['condition', /among the living/, ability('DEAD_ALLY', RAISE, { condition: 'TARGET_HURT' })],
])('an ability is refused at %s: %s', (path, cause, design) => {
  expect(checkAbility(design)).toEqual([{ path, message: expect.stringMatching(cause) }]);
});

it.each([
  ['mana', adept(ability('ENEMY', DAMAGE, { manaCost: 51 }))],
  ['strength', adept(ability('ENEMY', { ...DAMAGE, percentOf: 'STRENGTH' }), { strength: 0 })],
  ['health', adept(ability('SELF', HEAL, { condition: 'SELF_HURT' }), { health: 1 })],
  ['abilities', adept(ability('SELF', BOOST), { abilities: ['SPELL'] })],
])('a class that could never use its ability is refused at %s', (path, design) => {
  expect(checkClass(design)).toEqual([{ path, message: expect.stringContaining('"Trick"') }]);
});

it('an ability is told in a line', () => {
  const stun = effect('STUN', { turns: 1 });
  const lines = [
    ability(
      'ALLY',
      { ...HEAL, percentOf: 'MAX_HEALTH' },
      { condition: 'TARGET_HURT', manaCost: 5 },
    ),
    ability('FRONT_ENEMY', [DAMAGE, stun, { ...BOOST, onSelf: true }], { condition: 'ALONE' }),
    ability('DEAD_ALLY', RAISE),
  ].map(describeAbility);

  expect(lines).toEqual([
    'One ally with at most 50% health: heal for 10% of maximum health. Costs 5 mana.',
    'One enemy in melee, while the actor is alone: damage for 10, then stun for 1 turn, then boost its own strength by 10 for 2 turns. Costs no mana.',
    'One dead ally: raise with 10 health. Costs no mana.',
  ]);
});
