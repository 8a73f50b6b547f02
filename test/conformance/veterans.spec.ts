// VETERAN has no more than a program has. test/balance/veterans.spec.ts plays whole matches.
import fc from 'fast-check';
import { enterMatchUp, readSide } from '../../src/engine/entry/enter.js';
import { nothingSaved } from '../../src/engine/entry/saved.js';
import type { SideInput } from '../../src/engine/game-shapes.js';
import type { Game, MatchConfig } from '../../src/engine/game.js';
import type { Field } from '../../src/engine/input/fields.js';
import { InvalidInput } from '../../src/engine/input/invalid-input.js';
import { isSameJson } from '../../src/engine/input/json.js';
import { PLAYBOOK_NAMES } from '../../src/engine/playbooks.js';
import { OrderReader } from '../../src/engine/programs/accept.js';
import { SeededRandom } from '../../src/engine/random.js';
import { playSilently } from '../../src/engine/runner.js';
import { readContest } from '../../src/games/registry.js';
import {
  bundleVeterans,
  cutShort,
  expectToPlayAsVeteran,
  GAMES_WITH_VETERAN,
  withPlaybooks,
} from '../support/veterans.js';
import { findSubjects } from './subjects.js';
import { toyGame } from './toy-game.js';

const BUNDLED_SAMPLES = 3;
const BUNDLED_TICKS = 40;
const CHECKED_TICKS = 100;
const DRAWN_MATCHES = 8;

const subjects = (await findSubjects()).filter(({ game }) => GAMES_WITH_VETERAN.includes(game));
const sources = await bundleVeterans();

/** Plays a match in which each of VETERAN's answers must be as the reader of a program's leaves it. */
function checkAnswers(game: Game, config: MatchConfig, seed: string): void {
  const { CLASSIC, VETERAN } = game.playbooks!;
  const seam = game.seam!;
  let state: unknown;
  let reader: OrderReader;
  const checked: Game = {
    ...cutShort(game, CHECKED_TICKS),
    setup(...start) {
      state = game.setup(...start);
      reader = new OrderReader(seam, new Set(game.view(state).entities.map(({ id }) => id)));
      return state;
    },
    playbooks: {
      CLASSIC,
      VETERAN(briefing) {
        const decide = VETERAN!(briefing);
        return (sight, tick) => {
          const answer = decide(sight, tick);
          const players = seam.players?.(state, briefing.side);
          const accepted = reader.accept(answer, players) ?? {};
          const ordered = Object.keys(accepted).length;
          // `expect` would cost more than the play.
          if (players ? ordered !== players.length : ordered === 0)
            throw new Error(`Someone has no order in tick ${tick}: ${JSON.stringify(answer)}`);
          if (!isSameJson(filled(answer), filled(accepted)))
            expect({ tick, answer: filled(answer) }).toEqual({ tick, answer: accepted });
          return answer;
        };
      },
    },
  };
  playSilently(checked, config, new SeededRandom(seed));
}

/** A copy without the fields that a reused order leaves empty, and in which −0 shows. */
function filled(value: unknown): unknown {
  if (typeof value !== 'object') return Object.is(value, -0) ? '-0' : value;
  const fields = Object.entries(value!).filter(([, one]) => one !== null && one !== undefined);
  return Object.fromEntries(fields.map(([name, one]) => [name, filled(one)]));
}

function anyValue({ type, choices, list, min, max }: Field): fc.Arbitrary<unknown> | null {
  if (list) return null;
  if (choices) return fc.constantFrom(...choices);
  if (type === 'boolean') return fc.boolean();
  if (type === 'integer') return fc.integer({ min, max });
  if (type !== 'number') return null;
  return fc.nat(1000).map((step) => Math.min(max!, min! + ((max! - min!) * step) / 1000));
}

/** A few rules at a time, since most sets of many contradict themselves. */
function anyRules({ fields }: Game): fc.Arbitrary<object> {
  const changes = Object.entries(fields.rules).flatMap(
    ([name, field]) => anyValue(field)?.map((value) => [name, value] as const) ?? [],
  );
  return fc.array(fc.oneof(...changes), { maxLength: 6 }).map(Object.fromEntries);
}

/** Null where the rules are refused. */
async function drawConfig(game: Game, rules: object, seed: string): Promise<MatchConfig | null> {
  const input = { [game.id]: { home: { random: true }, away: { random: true }, rules } };
  try {
    return await readContest(input, nothingSaved('A test'), async (contest, matchUp) => {
      const { home, away, rules: played } = await enterMatchUp(contest, matchUp, seed);
      return { home: home.lineup, away: away.lineup, rules: played };
    });
  } catch (error) {
    if (error instanceof InvalidInput) return null;
    throw error;
  }
}

for (const { game, samples } of subjects) {
  describe(game.id, () => {
    const played = Object.entries(samples);

    it.each(played.slice(0, BUNDLED_SAMPLES))(
      'plays "%s" alike when bundled as a program',
      (_name, config) => expectToPlayAsVeteran(game, config, sources.get(game)!, BUNDLED_TICKS),
    );

    it('gives everyone an order that needs no rounding, in every sample', () => {
      for (const [name, config] of played)
        checkAnswers(game, withPlaybooks(config, 'VETERAN'), name);
    });

    it('does so with any sides and rules', () =>
      fc.assert(
        fc.asyncProperty(
          anyRules(game),
          fc.nat(),
          fc.constantFrom(...PLAYBOOK_NAMES),
          async (rules, seed, opponent) => {
            const config = await drawConfig(game, rules, String(seed));
            fc.pre(config !== null);
            checkAnswers(game, withPlaybooks(config, 'VETERAN', opponent), String(seed));
          },
        ),
        { seed: 1, numRuns: Number(process.env.VETERAN_MATCHES ?? DRAWN_MATCHES) },
      ));
  });
}

it('is refused by a game that has none', async () => {
  const contest = {
    game: toyGame,
    terms: toyGame.recruiter.defaultTerms,
    lookup: nothingSaved('A test'),
  };

  await expect(readSide(contest, { runners: 1, playbook: 'VETERAN' } as SideInput)).rejects.toThrow(
    `playbook: ${toyGame.title} has no playbook VETERAN. It has CLASSIC.`,
  );
});
