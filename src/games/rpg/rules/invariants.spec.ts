import fc from 'fast-check';
import { recordMatch } from '../../../engine/log/recorder.js';
import { SeededRandom } from '../../../engine/random.js';
import { playSilently } from '../../../engine/runner.js';
import { tickPlayer } from '../../../engine/ticks.fixture.js';
import { rpg } from '../game.js';
import { anyConfig } from './arbitraries.fixture.js';
import type { RpgConfig } from './config.js';
import { RPG_EVENTS, type RpgEvent } from './events.js';
import { rpgSamples } from './samples.fixture.js';
import { idOf, type Battle, type Party } from './state.js';

function forAnyBattle(check: (config: RpgConfig, seed: string) => void): void {
  fc.assert(fc.property(anyConfig, fc.string(), check), { seed: 1, numRuns: 60 });
}

/** The battle and its events after each action. */
function* actionsOf(config: RpgConfig, seed: string): Iterable<[Battle, RpgEvent[]]> {
  const random = new SeededRandom(seed);
  const battle = rpg.setup(config, random);
  const playTick = tickPlayer(rpg, battle);
  while (rpg.outcome(battle) === null) {
    const events: RpgEvent[] = [];
    playTick(random, (event) => events.push(event));
    yield [battle, events];
  }
}

function total(party: Party, field: 'damageDealt' | 'damageTaken' | 'kills' | 'deaths'): number {
  return party.members.reduce((sum, member) => sum + member[field], 0);
}

describe('in any battle', () => {
  it('the living are those with health, and one team always has some', () => {
    forAnyBattle((config, seed) => {
      for (const [{ home, away }] of actionsOf(config, seed)) {
        const healthy = [...home.members, ...away.members].filter(({ health }) => health > 0);
        expect([...home.living, ...away.living].map(idOf)).toEqual(healthy.map(idOf));
        expect(healthy.length).toBeGreaterThan(0);
      }
    });
  });

  it('each entity keeps its list of stats, all whole and within their bars', () => {
    forAnyBattle((config, seed) => {
      const statLists = new Set<string>();
      for (const [battle] of actionsOf(config, seed)) {
        const stats = rpg.view(battle).entities.flatMap((entity) => entity.stats);
        statLists.add(stats.map(({ name, max }) => `${name} ${max}`).join());
        expect(
          stats.filter(
            ({ value, max }) => !Number.isInteger(value) || value < 0 || value > (max ?? value),
          ),
        ).toEqual([]);
      }
      expect(statLists.size).toBe(1);
    });
  });

  it('the events name the actor first, and account for all health', () => {
    forAnyBattle((config, seed) => {
      const reported = new Map<string, number>();
      for (const [{ actor, home, away }, events] of actionsOf(config, seed)) {
        expect(events[0]).toMatchObject({ actor: idOf(actor) });
        for (const event of events) if ('health' in event) reported.set(event.target, event.health);
        const members = [...home.members, ...away.members];
        expect(members.map((one) => reported.get(idOf(one)) ?? one.design.health)).toEqual(
          members.map(({ health }) => health),
        );
      }
    });
  });

  it('what one team deals, the other takes', () => {
    forAnyBattle((config, seed) => {
      const { home, away } = playSilently(rpg, config, new SeededRandom(seed)).state;
      expect(total(home, 'damageDealt')).toBe(total(away, 'damageTaken'));
      expect(total(away, 'damageDealt')).toBe(total(home, 'damageTaken'));
      expect(total(home, 'kills')).toBe(total(away, 'deaths'));
      expect(total(away, 'kills')).toBe(total(home, 'deaths'));
    });
  });

  it('names, keys and the order of abilities leave the log hash alone', () => {
    const disguise = (lineup: RpgConfig['home']): RpgConfig['home'] => ({
      ...lineup,
      name: 'Others',
      members: lineup.members.map(({ class: design, row }) => ({
        name: 'Someone',
        class: { ...design, key: 'other', name: 'Other', abilities: design.abilities.toReversed() },
        row,
      })),
    });
    forAnyBattle((config, seed) => {
      const disguised = { ...config, home: disguise(config.home), away: disguise(config.away) };
      expect(recordMatch(rpg, disguised, seed).result.logHash).toBe(
        recordMatch(rpg, config, seed).result.logHash,
      );
    });
  });
});

describe('the samples', () => {
  it('emit every type of event between them', () => {
    const events = Object.values(rpgSamples).flatMap((config) =>
      [...actionsOf(config, 'samples')].flatMap(([, ofAction]) => ofAction),
    );
    expect([...new Set(events.map(({ type }) => type))].sort()).toEqual(
      Object.keys(RPG_EVENTS).sort(),
    );
  });
});
