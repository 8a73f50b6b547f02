import fc from 'fast-check';
import { LiveMatch } from '../../../engine/log/live-match.js';
import { pick, SeededRandom } from '../../../engine/random.js';
import { scripted, tickPlayer } from '../../../engine/ticks.fixture.js';
import { rpg } from '../game.js';
import { ABILITY_NAMES } from './abilities/ability.js';
import { anyConfig } from './arbitraries.fixture.js';
import { legalActions } from './actions.js';
import { actOn, battleOf, member, wound } from './battle.fixture.js';
import { configOf, inRow } from './configs.fixture.js';
import type { RpgEvent } from './events.js';
import { idOf, type Battle } from './state.js';

const legalIn = (battle: Battle) =>
  legalActions(battle).map(({ action, targets }) => [action, ...targets.map(idOf)]);
const inRows = () =>
  battleOf(['Ranger'], [inRow('FRONT', 'Fighter'), inRow('BACK', 'Mage')], { formation: true });

describe('an order', () => {
  it('that names an action and a target leaves the dice only the actor', () => {
    const battle = inRows();
    expect(actOn({ action: 'SPELL', target: member(battle, 'away-1') }, battle, 0)).toMatchObject([
      { type: 'SPELL', target: 'away-1' },
    ]);
  });

  it('leaves to the dice whatever it leaves out', () => {
    expect(actOn({ action: 'SPELL' }, inRows(), 0, 1)).toMatchObject([{ target: 'away-1' }]);
    const battle = inRows();
    expect(actOn({ target: member(battle, 'away-1') }, battle, 0, 1)).toMatchObject([
      { type: 'SPELL', target: 'away-1' },
    ]);
  });

  it.each(['SING', 'BERSERK'] as const)(
    'to %s, which the actor cannot do, goes to the dice',
    (action) => {
      expect(actOn({ action }, inRows(), 0, 0, 0)).toMatchObject([{ type: 'STRIKE' }]);
    },
  );

  it.each([
    ['behind the front', (battle: Battle) => member(battle, 'away-1')],
    ['on its own team', (battle: Battle) => member(battle, 'home-0')],
    ['from another battle', () => member(inRows(), 'away-0')],
  ])('to strike someone %s has the dice pick the target', (_, targetIn) => {
    const battle = inRows();
    actOn({ action: 'STRIKE', target: targetIn(battle) }, battle, 0, 0);
    expect(battle.away.members.map(({ damageTaken }) => damageTaken)).toEqual([100, 0]);
  });

  it('picks whom to raise first, and the dice pick the rest', () => {
    const battle = battleOf(['Necromancer', 'Mage', 'Fighter'], ['Fighter']);
    wound(battle, 'home-1', 0);
    wound(battle, 'home-2', 0);
    battle.home.inspired = true;
    expect(legalIn(battle)).toEqual([['SPELL', 'home-1', 'home-2']]);
    expect(actOn({ target: member(battle, 'home-2') }, battle, 0, 0)).toMatchObject([
      { type: 'RAISE', target: 'home-2' },
      { type: 'RAISE', target: 'home-1' },
    ]);
  });
});

it('lists the legal actions, each with its targets', () => {
  const battle = inRows();
  expect(legalIn(battle)).toEqual([
    ['STRIKE', 'away-0'],
    ['SPELL', 'away-0', 'away-1'],
  ]);
  battle.actor.mana = 0;
  expect(legalIn(battle)[1]).toEqual(['SPELL']);
  expect(legalIn(battleOf(['ArchMage'], ['Fighter']))).toEqual([['SPELL']]);
  expect(legalIn(battleOf(['Bard'], ['Fighter']))).toEqual([['SING']]);
});

it('can be stepped from outside, by the side whose turn it is', () => {
  const config = configOf(['Fighter', 'Archer'], ['Mage', 'Mage', 'Mage']);
  const match = new LiveMatch(rpg, config, 'outside', {
    commanders: { HOME: { answer: () => ({ target: 'away-2' }) } },
  });
  match.advance();

  const sight: any = match.look('HOME');
  expect(match.look('AWAY')).toBeNull();
  const actor = sight.actor.id;
  expect(match.advance().events).toMatchObject([{ tick: 1, actor, target: 'away-2' }]);
  expect(match.look('HOME')).toBeNull();
});

describe('in any battle', () => {
  it('empty orders draw the same dice as none', () => {
    const property = fc.property(anyConfig, fc.string(), (config, seed) => {
      const [empty, none] = [{}, null].map((order) => {
        const random = new SeededRandom(seed);
        const battle = rpg.setup(config, random);
        const events: RpgEvent[] = [];
        const side = scripted(() => order);
        const playTick = tickPlayer(rpg, battle, { HOME: side, AWAY: side });
        while (!rpg.outcome(battle)) playTick(random, (event) => events.push(event));
        return [events, random.snapshot()];
      });
      expect(empty).toEqual(none);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('any orders hit only living enemies, and keep health and mana in bounds', () => {
    const property = fc.property(anyConfig, fc.string(), (config, seed) => {
      const random = new SeededRandom(seed);
      const battle = rpg.setup(config, random);
      const all = [...battle.home.members, ...battle.away.members];
      const wild = scripted(() => ({
        action: pick(random, ABILITY_NAMES),
        target: pick(random, all),
      }));
      const playTick = tickPlayer(rpg, battle, { HOME: wild, AWAY: wild });
      while (!rpg.outcome(battle)) {
        const living = all.filter(({ health }) => health > 0).map(idOf);
        playTick(random, (event) => {
          if (!('actor' in event && 'target' in event)) return;
          const isFriendly = event.actor.slice(0, 4) === event.target.slice(0, 4);
          const isRaise = event.type === 'RAISE';
          expect([isFriendly, living.includes(event.target)]).toEqual([isRaise, !isRaise]);
        });
        expect([...battle.home.living, ...battle.away.living].map(idOf)).toEqual(
          all.filter(({ health }) => health > 0).map(idOf),
        );
        expect(
          all.filter(
            ({ health, mana, design }) =>
              health < 0 || health > design.health || mana < 0 || mana > design.mana,
          ),
        ).toEqual([]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
