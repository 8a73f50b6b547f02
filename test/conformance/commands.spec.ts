// What the engine does with orders from outside, whoever gives them.
import type { MatchConfig } from '../../src/engine/game.js';
import { inspectTick } from '../../src/engine/log/inspect.js';
import { moments } from '../../src/engine/log/playback.js';
import { recordMatch } from '../../src/engine/log/recorder.js';
import { verifyReplay } from '../../src/engine/log/verify.js';
import type { Commander, CommandOptions } from '../../src/engine/programs/commands.js';
import { MAX_OUTPUT_LENGTH } from '../../src/engine/programs/program-player.js';
import { ProgramFailure } from '../../src/engine/programs/sandbox.js';
import { SeededRandom } from '../../src/engine/random.js';
import { playSilently } from '../../src/engine/runner.js';
import { findGame } from '../../src/games/registry.js';
import { playMatch, setUpMatch } from '../../src/standalone/index.js';

async function play(id: string, commanders: CommandOptions['commanders'], seed = 'commands') {
  const side = id === 'battleBots' ? {} : { size: 6 };
  const setup = await setUpMatch({ seed, game: { [id]: { home: side, away: side } } });
  const [game, config] = [findGame(id)!, setup.config as MatchConfig];
  const replay = { ...setup, config, ...recordMatch(game, config, seed, { commanders }) };
  return { game, config, replay, log: [...moments(replay.chunks)] };
}

function failingAt(lastTick: number, decide: (sight: any) => unknown = () => null): Commander {
  return {
    answer(tick, look) {
      if (tick === lastTick) throw new ProgramFailure('OUT_OF_FUEL', 'Private words.');
      return decide(look());
    },
  };
}

describe('a failure', () => {
  it('forfeits in a tick that is not played, silently too, and verifies', async () => {
    const commanders = { AWAY: failingAt(5) };
    const { game, config, replay, log } = await play('captureTheFlag', commanders);

    expect(replay.result).toMatchObject({ winner: 'HOME', reason: 'FORFEIT', ticks: 5 });
    expect(log[5]!.events).toMatchObject([
      { type: 'PROGRAM_FAILED', side: 'AWAY', cause: 'OUT_OF_FUEL' },
      { type: 'MATCH_ENDED', text: 'Home wins by forfeit.' },
    ]);
    expect(log[5]!.frame.entities).toEqual(log[4]!.frame.entities);
    expect(JSON.stringify(replay)).not.toContain('Private');
    expect(verifyReplay(replay, game).verified).toBe(true);
    expect(playSilently(game, config, new SeededRandom('commands'), { commanders })).toMatchObject({
      outcome: { winner: 'HOME', reason: 'FORFEIT' },
      ticks: 5,
      failures: [{ side: 'AWAY', cause: 'OUT_OF_FUEL' }],
    });
  });

  it('of a side that took no orders does not verify', async () => {
    const { game, replay } = await play('captureTheFlag', { AWAY: failingAt(5) });
    for (const chunk of replay.chunks) delete chunk.orders;
    expect(verifyReplay(replay, game).reason).toBe('EVENT_DIFFERS');
  });

  it('of both sides is a draw, but in BattleBots a coin decides', async () => {
    const both = { HOME: failingAt(2), AWAY: failingAt(2) };
    expect((await play('captureTheFlag', both)).replay.result.winner).toBeNull();

    const winners = new Set();
    for (const seed of 'abcdefgh') {
      const { game, replay } = await play('battleBots', both, seed);
      expect(verifyReplay(replay, game).verified).toBe(true);
      winners.add(replay.result.winner);
    }
    expect(winners).toEqual(new Set(['HOME', 'AWAY']));
  });
});

test.each([
  [[], 'The answer must be an object with an order for each player id, but is a list.'],
  [{ 'away-0': {} }, 'There is an order for "away-0", which is not the id of one of your players'],
  [{ 'home-0': 'run' }, 'The order for home-0 must be an object with any of moveTo'],
  [{ 'home-0': { move: null } }, 'The order for home-0 has no field "move". Its fields are moveTo'],
  [{ 'home-0': { moveTo: [1, 2] } }, 'moveTo must be a point, with x and y, but is a list.'],
  [{ 'home-0': { moveTo: { x: 1 } } }, 'moveTo.y must be a number, but is missing.'],
  [{ 'home-0': { shootAt: { x: NaN, y: 1 } } }, 'shootAt.x must be a number, but is NaN.'],
  [{ 'home-0': { tag: 'Bob' } }, 'tag must be an id from the sight, but is the text "Bob".'],
  [{ 'home-0': { activity: 'dancing' } }, 'activity must be one of waiting, '],
])('%j is malformed', async (answer, message) => {
  const failures: ProgramFailure[] = [];
  const fail = (_tick: number, failure: ProgramFailure) => failures.push(failure);
  const { replay } = await play('turboTag', { HOME: { answer: () => answer, fail } });

  expect(replay.result).toMatchObject({ winner: 'AWAY', reason: 'FORFEIT' });
  expect(failures).toMatchObject([
    { cause: 'MALFORMED_ORDER', message: expect.stringContaining(message) },
  ]);
});

test('orders are recorded as accepted: rounded, bounded, and without what is empty', async () => {
  const answer = {
    'home-0': { moveTo: { x: 1.26, y: -0.01, name: 'any object' }, sprint: null },
    'home-1': { moveTo: { x: 1e300, y: -5e299 } },
    'home-2': {},
  };
  const { game, replay, log } = await play('captureTheFlag', { HOME: failingAt(2, () => answer) });

  expect(log[1]!.orders).toEqual({
    HOME: {
      'home-0': { moveTo: { x: 1.3, y: 0 } },
      'home-1': { moveTo: { x: 100_000, y: -50_000 } },
    },
  });
  expect(verifyReplay(replay, game).verified).toBe(true);
});

test('any tick tells what a side saw and answered, also past the first chunk', async () => {
  const sights: object[] = [];
  const wander = (sight: any) => {
    sights[sight.tick] = structuredClone(sight);
    return { 'home-0': { moveTo: { x: sight.tick % 20, y: 3 } } };
  };
  const { game, replay, log } = await play('turboTag', { HOME: failingAt(600, wander) });

  for (const tick of [0, 1, 2, 511, 512, 599]) {
    expect(inspectTick(replay, game, 'HOME', tick)).toEqual({
      sight: sights[tick] ?? null,
      orders: log[tick]!.orders!.HOME,
    });
  }
  // A program is asked in every tick, also in that of the jump ball.
  expect(Object.keys(sights)).toHaveLength(599);
});

test('output is capped, but for the last words before a failure', async () => {
  const source = `function decide({ tick }) {
    console.log(tick < 30 ? 'x'.repeat(9999) : 'last words');
    if (tick === 30) throw new Error('Lost');
  }`;
  const away = { size: 6 };
  const home = { ...away, program: { language: 'javascript' as const, source } };
  const setup = await setUpMatch({ seed: 'loud', game: { captureTheFlag: { home, away } } });
  const { output, isOutputCut, error } = playMatch(setup).programLogs!.HOME!;

  expect(isOutputCut).toBe(true);
  expect(output.pop()).toEqual({ tick: 30, text: 'last words\n' });
  expect(output.map(({ text }) => text).join('')).toHaveLength(MAX_OUTPUT_LENGTH);
  expect(error).toMatchObject({ cause: 'ERROR', tick: 30, line: 3 });
});
