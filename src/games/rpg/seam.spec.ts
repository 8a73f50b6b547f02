import fc from 'fast-check';
import { commandedPlayer, wildDecider } from '../../../test/support/commanding.js';
import { ScriptedDice } from '../../../test/support/scripted-dice.js';
import { nothingSaved } from '../../engine/entry/saved.js';
import { SeededRandom } from '../../engine/random.js';
import { rpg as game } from './game.js';
import { anyConfig } from './rules/arbitraries.fixture.js';
import { wound } from './rules/battle.fixture.js';
import { configOf, inRow } from './rules/configs.fixture.js';
import type { PublicSight } from './rules/public-sight.js';
import { setup } from './rules/setup.js';
import { idOf } from './rules/state.js';
import { readTerms } from './terms.js';

const CONFIG = configOf(
  ['Ranger', 'Necromancer', 'Bard'],
  [inRow('FRONT', 'Fighter'), inRow('BACK', 'Mage')],
  { formation: true },
);

/** HOME's first action, with its Bard dead. It must use exactly these rolls, the actor's first. */
function ordered(order: object, ...rolls: number[]) {
  const battle = setup(CONFIG, new ScriptedDice());
  wound(battle, 'home-2', 0);
  const dice = new ScriptedDice(...rolls);
  const sights: PublicSight[] = [];
  const HOME = (sight: PublicSight) => (sights.push(sight), order);
  const events = commandedPlayer(game, CONFIG, battle, dice, { HOME })();
  dice.assertSpent();
  return { events, sight: sights[0]!, shown: game.view(battle).entities };
}

it('shows both parties, and the legal actions with their targets', () => {
  expect(ordered({}, 0, 0, 0).sight).toMatchObject({
    actor: { id: 'home-0', className: 'Ranger', abilities: ['STRIKE', 'SPELL'] },
    allies: [{ health: 1000 }, { mana: 50 }, { health: 0, maxHealth: 800 }],
    enemies: [{ row: 'FRONT' }, { row: 'BACK', intelligence: 400 }],
    actions: [
      { action: 'STRIKE', targets: ['away-0'] },
      { action: 'SPELL', targets: ['away-0', 'away-1'] },
    ],
  });
});

it('grants a legal action and target, on either side', () => {
  expect(ordered({ action: 'SPELL', target: 'away-1' }, 0).events).toMatchObject([
    { type: 'SPELL', target: 'away-1' },
  ]);
  expect(ordered({ target: 'home-2' }, 1).events).toMatchObject([
    { type: 'RAISE', target: 'home-2' },
  ]);
});

it.each([
  [{ action: 'STRIKE', target: 'away-1' }, [0, 0]],
  [{ action: 'STRIKE', target: 'home-1' }, [0, 0]],
  [{ action: 'SING', target: 'away-0' }, [0, 0]],
  [{ action: 'SING' }, [0, 0, 0]],
])('has the dice pick what is not legal in %j', (order, rolls) => {
  expect(ordered(order, ...rolls).events).toMatchObject([{ type: 'STRIKE', target: 'away-0' }]);
});

it('shows the activity that an order names, or else what the actor did', () => {
  const strike = { action: 'STRIKE', target: 'away-0' };

  expect(ordered({ ...strike, activity: 'singing' }, 0).shown[0]!.activity).toBe('singing');
  expect(ordered(strike, 0).shown[0]!.activity).toBe('striking');
});

it("carries a budget of fuel from the terms into the battle's rules", async () => {
  const { rules } = await readTerms({ gold: 500, decisionFuel: 12_345 }, nothingSaved('A test'));

  expect(rules).toMatchObject({ decisionFuel: 12_345, matchFuel: expect.any(Number) });
});

it('under any orders, hits only living enemies, and keeps health and mana in bounds', () => {
  const property = fc.property(anyConfig, fc.string(), (config, seed) => {
    const random = new SeededRandom(seed);
    const battle = setup(config, random);
    const all = [...battle.home.members, ...battle.away.members];
    const wild = wildDecider(game, random);
    const play = commandedPlayer(game, config, battle, random, { HOME: wild, AWAY: wild });
    while (!game.outcome(battle)) {
      const living = all.filter(({ health }) => health > 0).map(idOf);
      for (const event of play()) {
        if (!('actor' in event && 'target' in event)) continue;
        const isFriendly = event.actor.slice(0, 4) === event.target.slice(0, 4);
        const isRaise = event.type === 'RAISE';
        expect([isFriendly, living.includes(event.target)]).toEqual([isRaise, !isRaise]);
      }
      const isSound = all.every(
        ({ health, mana, design }) =>
          health >= 0 && health <= design.health && mana >= 0 && mana <= design.mana,
      );
      if (!isSound) return false;
    }
    return true;
  });

  fc.assert(property, { seed: 1, numRuns: 60 });
});
