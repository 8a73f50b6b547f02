import type { MatchConfig, Moment } from '../engine/game.js';
import { findHighlights, type Highlight } from '../engine/log/highlights.js';
import type { MatchLog, MatchResult, Replay } from '../engine/log/match-log.js';
import { moments } from '../engine/log/playback.js';
import { recordMatch } from '../engine/log/recorder.js';
import { transcribe as transcribeLog, transcribeHighlights } from '../engine/log/transcript.js';
import { verifyReplay as verifyWithRules, type Verification } from '../engine/log/verify.js';
import type { ProgramLogs } from '../engine/programs/commands.js';
import { SeededRandom } from '../engine/random.js';
import { playSilently as playWithoutLog } from '../engine/runner.js';
import { findGame } from '../games/registry.js';
import { programsOf, rulesOf, type MatchSetup } from './setup.js';

export type SilentResult = Omit<MatchResult, 'logHash'>;

/** `programLogs` is there if a program played. No replay file holds it. */
export type PlayedMatch = Replay & { programLogs?: ProgramLogs };

/** Plays a match to its end, and keeps every event and frame. */
export function playMatch(setup: MatchSetup): PlayedMatch {
  const game = rulesOf(setup);
  const options = { programs: programsOf(setup) };
  const { programLogs, ...log } = recordMatch(
    game,
    setup.config as MatchConfig,
    setup.seed,
    options,
  );
  return replayOf(setup, log, programLogs);
}

export function replayOf(
  setup: MatchSetup,
  log: MatchLog,
  programLogs: ProgramLogs = {},
): PlayedMatch {
  const { game, rulesVersion, seed } = setup;
  const replay = { game, rulesVersion, seed, config: setup.config as MatchConfig, ...log };
  return Object.keys(programLogs).length > 0 ? { ...replay, programLogs } : replay;
}

/** Plays the same match many times faster, by keeping no log. */
export function playSilently(setup: MatchSetup): SilentResult {
  const game = rulesOf(setup);
  const random = new SeededRandom(setup.seed);
  const { state, outcome, ticks } = playWithoutLog(game, setup.config as MatchConfig, random, {
    programs: programsOf(setup),
    seed: setup.seed,
  });
  return {
    winner: outcome.winner,
    reason: outcome.reason,
    ticks,
    homeScore: game.score(state, 'HOME'),
    awayScore: game.score(state, 'AWAY'),
    statistics: { [game.id]: game.statistics(state) },
  };
}

/** Each tick's events and frame, from tick 0, whatever has become of the rules. */
export function playBack({ chunks }: Replay): Iterable<Moment> {
  return moments(chunks);
}

/** The moments that mattered, as clips in order. */
export function highlightsOf(replay: Replay): Highlight[] {
  return findHighlights(findGame(replay.game), replay);
}

/* eslint-disable @typescript-eslint/unified-signatures -- `replays.map(transcribe)` must still compile. */
/** The play-by-play as plain text, or only a line for each highlight. */
export function transcribe(replay: Replay, options: { highlights?: boolean }): string;
export function transcribe(replay: Replay): string;
/* eslint-enable @typescript-eslint/unified-signatures */
export function transcribe(replay: Replay, options?: { highlights?: boolean }): string {
  const { game, scene, chunks } = replay;
  return options?.highlights
    ? transcribeHighlights(findGame(game), scene, highlightsOf(replay))
    : transcribeLog(findGame(game), scene, chunks);
}

/** Plays the match again beside its log. Whatever is wrong is an answer, never an error. */
export function verifyReplay(replay: Replay): Verification {
  return verifyWithRules(replay, findGame(replay.game));
}
