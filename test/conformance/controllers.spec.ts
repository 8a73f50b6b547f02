import type { Game, MatchConfig } from '../../src/engine/game.js';
import { LiveMatch } from '../../src/engine/log/live-match.js';
import { recordMatch } from '../../src/engine/log/recorder.js';
import { SeededRandom } from '../../src/engine/random.js';
import { playSilently, type Takeover, type Takeovers } from '../../src/engine/runner.js';
import { SIDES } from '../../src/engine/side.js';
import { findSubjects } from './subjects.js';

const SEED = 'controllers';

/** Gives views that throw at any write, however deep. One object always has the same view. */
function writeGuard(): (value: unknown) => unknown {
  const views = new WeakMap<object, object>();
  const refuse = (_: object, key: string | symbol) => {
    throw new Error(`Wrote to ${String(key)}.`);
  };
  const guard = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (!views.has(value)) {
      const get = (target: any, key: string | symbol) => guard(target[key]);
      views.set(value, new Proxy(value, { get, set: refuse, deleteProperty: refuse }));
    }
    return views.get(value);
  };
  return guard;
}

function hashOf(game: Game, config: MatchConfig, takeovers: Takeovers) {
  const commanders = game.seam && { AWAY: { answer: () => null } };
  const match = new LiveMatch(game, config, SEED, { takeovers, commanders });
  while (!match.result) {
    if (commanders) for (const side of SIDES) match.look(side);
    match.advance();
  }
  expect(match.look('HOME')).toBeNull();
  return match.result.logHash;
}

it('has a guard that notices a write', () => {
  const view: any = writeGuard()({ players: [{ x: 1 }] });
  expect(() => view.players[0].x++).toThrow('Wrote to x.');
});

for (const { game, samples } of await findSubjects()) {
  // The longest samples add time, and nothing else.
  const configs = Object.values(samples).filter((config) => game.tickLimit(config) <= 10_000);

  describe(game.id, () => {
    it('plays the same when it is looked at between ticks, and a side falls back on its playbook', () => {
      const fallBack: Takeover = (playbook) => ({ decide: (sight) => playbook.decide(sight) });
      expect(configs).not.toHaveLength(0);
      for (const config of configs) {
        expect(hashOf(game, config, { HOME: fallBack })).toBe(
          recordMatch(game, config, SEED).result.logHash,
        );
      }
    });

    const playbook = game.playbooks?.CLASSIC;
    if (playbook) {
      it('has a CLASSIC playbook that never writes to its sight', () => {
        const guard = writeGuard();
        let decisions = 0;
        // A second controller decides alongside, since orders may not name a guarded view.
        const shadowed: Takeover = (playing) => {
          const shadow = playbook();
          return {
            decide(sight) {
              decisions++;
              shadow.decide(guard(sight));
              return playing.decide(sight);
            },
          };
        };
        for (const config of configs) {
          playSilently(game, config, new SeededRandom(SEED), {
            takeovers: { HOME: shadowed, AWAY: shadowed },
          });
        }
        expect(decisions).toBeGreaterThan(0);
      });
    }
  });
}
