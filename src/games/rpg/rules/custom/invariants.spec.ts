import fc from 'fast-check';
import { commandedPlayer, wildDecider } from '../../../../../test/support/commanding.js';
import { recordMatch } from '../../../../engine/log/recorder.js';
import { SeededRandom } from '../../../../engine/random.js';
import { playSilently, silentPlayer } from '../../../../engine/runner.js';
import { rpg } from '../../game.js';
import { anyConfigWithAbilities } from '../arbitraries.fixture.js';
import type { RpgConfig } from '../config.js';
import { RPG_EVENTS, type RpgEvent } from '../events.js';
import { idOf, type Character, type Party } from '../state.js';
import { MAX_STUN_TURNS } from './design.js';

const MAX_INT = 2 ** 31 - 1;

function forAnyBattle(numRuns: number, check: (config: RpgConfig, seed: string) => void): void {
  fc.assert(fc.property(anyConfigWithAbilities, fc.string(), check), { seed: 1, numRuns });
}

function isSound({ health, mana, shield, strength, intelligence, design, status }: Character) {
  const isClear = shield + status.stunTurns === 0 && strength === design.strength;
  return (
    [health, mana, shield, strength, intelligence].every(
      (one) => Number.isInteger(one) && one >= 0,
    ) &&
    health <= design.health &&
    mana <= design.mana &&
    (health > 0 || isClear)
  );
}

const total = ({ members }: Party, field: 'damageDealt' | 'damageTaken' | 'kills' | 'deaths') =>
  members.reduce((sum, member) => sum + member[field], 0);

describe('with any custom abilities', () => {
  it('a battle stays sound under any orders, its events account for it, and it ends', () => {
    const seen = new Set<string>();
    forAnyBattle(150, (config, seed) => {
      const random = new SeededRandom(seed);
      const battle = rpg.setup(config, random);
      const { home, away } = battle;
      const all = [...home.members, ...away.members];
      const play = commandedPlayer(rpg, config, battle, random, { HOME: wildDecider(rpg, random) });
      const told = new Map(
        all.map((one) => [idOf(one), { health: one.health, shield: 0, lost: 0 }]),
      );
      const statLists = new Set<string>();
      // `expect` is too slow for every tick.
      const broken = new Set<string>();
      const must = (what: string, holds: boolean) => holds || broken.add(what);

      for (let tick = 0; tick < config.rules.maxActions && !rpg.outcome(battle); tick++) {
        const events = play() as RpgEvent[];
        const [first] = events;
        const actor = told.get(idOf(battle.actor))!;
        must('open with the actor', 'actor' in first! && first.actor === idOf(battle.actor));
        actor.lost = first!.type === 'STUNNED' ? actor.lost + 1 : 0;
        must('lock no one', actor.lost <= MAX_STUN_TURNS);
        for (const event of events) {
          seen.add(event.type);
          if ('health' in event) told.get(event.target)!.health = event.health;
          if ('shield' in event) told.get(event.target)!.shield = event.shield;
          if (event.type === 'DEATH') told.get(event.target)!.lost = 0;
          must(
            'fit 32 bits',
            Object.values(event).every((one) => !(Math.abs(Number(one)) > MAX_INT)),
          );
        }
        must('keep bounds', all.every(isSound));
        must(
          'tell all health and shields',
          all.every((one) => {
            const { health, shield } = told.get(idOf(one))!;
            return health === one.health && shield === one.shield;
          }),
        );
        const living = [...home.living, ...away.living].map(idOf).join();
        must(
          'list the living',
          living !== '' &&
            living ===
              all
                .filter(({ health }) => health > 0)
                .map(idOf)
                .join(),
        );
        statLists.add(
          rpg
            .view(battle)
            .entities.flatMap(({ stats }) => stats.map(({ name }) => name))
            .join(),
        );
      }

      expect([...broken]).toEqual([]);
      expect(statLists.size).toBe(1);
      expect(rpg.outcome(battle)).not.toBeNull();
      expect([total(home, 'damageDealt'), total(home, 'kills')]).toEqual([
        total(away, 'damageTaken'),
        total(away, 'deaths'),
      ]);
    });

    expect(Object.keys(RPG_EVENTS).filter((type) => !seen.has(type))).toEqual([]);
  });

  it('a restarted battle, a new one and a logged one end alike, whatever the names', () => {
    forAnyBattle(40, (config, seed) => {
      const replay = silentPlayer(rpg, config);
      replay(new SeededRandom('earlier'));
      const fresh = playSilently(rpg, config, new SeededRandom(seed));
      const renamed = JSON.parse(JSON.stringify(config).replaceAll('Trick', 'Other'));
      const { result } = recordMatch(rpg, config, seed);

      expect(replay(new SeededRandom(seed))).toEqual(fresh);
      expect(result).toMatchObject({
        ...fresh.outcome,
        ticks: fresh.ticks,
        statistics: { rpg: rpg.statistics(fresh.state) },
      });
      expect(recordMatch(rpg, renamed, seed).result.logHash).toBe(result.logHash);
    });
  });
});
