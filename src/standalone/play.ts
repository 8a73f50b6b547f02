import type { Game, MatchConfig, Moment } from '../engine/game.js';
import type { MatchResult, Replay } from '../engine/log/match-log.js';
import { moments } from '../engine/log/playback.js';
import { recordMatch } from '../engine/log/recorder.js';
import { transcribe as transcribeLog } from '../engine/log/transcript.js';
import { verifyReplay as verifyWithRules, type Verification } from '../engine/log/verify.js';
import { SeededRandom } from '../engine/random.js';
import { playSilently as playWithoutLog } from '../engine/runner.js';
import { findGame } from '../games/registry.js';

/** All that decides a match. `setUpMatch` makes one; a replay, or a match from the API, is one too. */
export interface MatchSetup {
  game: string;
  rulesVersion: number;
  seed: string;
  /** Both sides and the rules, spelt out. It is taken on trust, so do not write or change one. */
  config: object;
}

export type SilentResult = Omit<MatchResult, 'logHash'>;

/** Plays a match to its end, and keeps every event and frame. */
export function playMatch(setup: MatchSetup): Replay {
  const { game, rulesVersion, seed } = setup;
  const config = setup.config as MatchConfig;
  return { game, rulesVersion, seed, config, ...recordMatch(rulesOf(setup), config, seed) };
}

/** Plays the same match many times faster, by keeping no log. */
export function playSilently(setup: MatchSetup): SilentResult {
  const game = rulesOf(setup);
  const random = new SeededRandom(setup.seed);
  const { state, outcome, ticks } = playWithoutLog(game, setup.config as MatchConfig, random);
  return {
    winner: outcome.winner,
    reason: outcome.reason,
    ticks,
    homeScore: game.score(state, 'HOME'),
    awayScore: game.score(state, 'AWAY'),
    statistics: { [game.id]: game.statistics(state) },
  };
}

function rulesOf({ game: id, rulesVersion, seed }: MatchSetup): Game {
  const game = findGame(id);
  if (!game) throw new RangeError('The setup names no game of this engine. Await setUpMatch.');
  // Every number would give the same match.
  if (typeof seed !== 'string') throw new TypeError("A setup's seed must be text.");
  if (game.rulesVersion === rulesVersion) return game;
  throw new RangeError(
    `The setup is for version ${rulesVersion} of the ${id} rules, and this is version ${game.rulesVersion}.`,
  );
}

/** Each tick's events and frame, from tick 0, whatever has become of the rules. */
export function playBack({ chunks }: Replay): Iterable<Moment> {
  return moments(chunks);
}

/** The play-by-play as plain text. */
export function transcribe({ game, scene, chunks }: Replay): string {
  return transcribeLog(findGame(game), scene, chunks);
}

/** Plays the match again beside its log. Whatever is wrong is an answer, never an error. */
export function verifyReplay(replay: Replay): Verification {
  return verifyWithRules(replay, findGame(replay.game));
}
