import type { Game, MatchConfig, Moment } from '../game.js';
import { quote } from '../input/fault.js';
import { playbooksOf } from '../playbooks.js';
import type { Commander } from '../programs/commands.js';
import { FAILURE_CAUSES, ProgramFailure, type FailureCause } from '../programs/sandbox.js';
import { sideKey, SIDES, type Side } from '../side.js';
import {
  compareMoments,
  compareResults,
  compareScenes,
  type Difference,
  type Finding,
} from './difference.js';
import { LiveMatch } from './live-match.js';
import { logHash } from './log-hash.js';
import { DamagedLogError, type LogChunk, type Replay } from './match-log.js';
import { moments } from './playback.js';

export type VerificationReason =
  | 'VERIFIED'
  | 'LOG_DAMAGED'
  | 'RULES_VERSION_UNAVAILABLE'
  | 'SIMULATION_FAILED'
  | Finding['reason'];

export interface Verification {
  verified: boolean;
  reason: VerificationReason;
  message: string;
  /** As recorded. */
  logHash: string;
  firstDifference: Difference | null;
}

/** Its chunks are gone through once, so they need not all be in memory. */
type ReplayToVerify = Omit<Replay, 'chunks'> & { chunks: Iterable<LogChunk> };

interface Verdict {
  reason: VerificationReason;
  message: string;
  difference?: Difference;
}

/** Plays the match again beside its stored log. Whatever is wrong is an answer, never an error. */
export function verifyReplay(replay: ReplayToVerify, game: Game | undefined): Verification {
  const { reason, message, difference } = judge(replay, game);
  return {
    verified: reason === 'VERIFIED',
    reason,
    message,
    logHash: replay.result.logHash,
    firstDifference: difference ?? null,
  };
}

function judge(replay: ReplayToVerify, game: Game | undefined): Verdict {
  let missing: string | null = null;
  try {
    missing = whatIsMissing(replay, game);
    return missing === null ? resimulate(replay, game!) : judgeWithoutRules(replay, missing);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    if (error instanceof DamagedLogError || missing !== null) {
      return { reason: 'LOG_DAMAGED', message: `The log is damaged. ${cause}` };
    }
    return { reason: 'SIMULATION_FAILED', message: `The rules cannot play this config: ${cause}` };
  }
}

/** Stops at the first difference, so it never plays more than one tick beyond the stored log. */
function resimulate(replay: ReplayToVerify, game: Game): Verdict {
  const { config, seed } = replay;
  const log = moments(replay.chunks)[Symbol.iterator]() as Iterator<Moment, undefined>;
  let stored = log.next().value;
  const commanded = commandedSides(config, stored);
  const commanders = Object.fromEntries(
    commanded.map((side) => [side, recorded(side, () => stored)]),
  );
  const match = new LiveMatch(game, config, seed, { commanders });
  for (; stored; stored = log.next().value) {
    const finding = compareMoments(stored, match.result ? null : match.advance());
    if (finding) return finding;
  }
  if (!match.result) return compareMoments(null, match.advance())!;

  checkHash(replay, match.result.logHash);
  const from =
    commanded.length > 0 ? ` from the recorded orders of ${commanded.join(' and ')}` : '';
  return (
    compareResults(replay.result, match.result) ??
    compareScenes(replay.scene, match.scene) ?? {
      reason: 'VERIFIED',
      message: `A new simulation${from} gives the same events, frames and result.`,
    }
  );
}

function commandedSides(config: MatchConfig, first: Moment | undefined): Side[] {
  return SIDES.filter(
    (side) => config[sideKey(side)].program ?? first?.orders?.[side] !== undefined,
  );
}

/** Answers, and fails, as the log says that the side did. No program runs. */
function recorded(side: Side, moment: () => Moment | undefined): Commander {
  return {
    answer() {
      const { events = [], orders } = moment() ?? {};
      const failure = events.find(
        (event) => event.type === 'PROGRAM_FAILED' && event.side === side,
      );
      const cause = String(failure?.cause);
      if (Object.hasOwn(FAILURE_CAUSES, cause)) throw new ProgramFailure(cause as FailureCause, '');
      return orders?.[side];
    },
  };
}

/** Why this version cannot play the match again, or null if it can. */
function whatIsMissing(replay: ReplayToVerify, game: Game | undefined): string | null {
  if (game?.id !== replay.game) return `the game "${replay.game}" is not at hand`;
  if (game.rulesVersion !== replay.rulesVersion) {
    return `version ${replay.rulesVersion} of the ${game.id} rules is not at hand (this is version ${game.rulesVersion})`;
  }
  const unknown = SIDES.map((side) => replay.config[sideKey(side)].playbook).find(
    (name) => name !== undefined && !playbooksOf(game).includes(name),
  );
  return unknown === undefined ? null : `the playbook ${quote(unknown)} is not at hand`;
}

function judgeWithoutRules(replay: ReplayToVerify, cause: string): Verdict {
  checkHash(replay, logHash(moments(replay.chunks)));
  return {
    reason: 'RULES_VERSION_UNAVAILABLE',
    message: `The log matches its hash, but cannot be simulated again: ${cause}.`,
  };
}

function checkHash(replay: ReplayToVerify, actual: string): void {
  if (actual === replay.result.logHash) return;
  throw new DamagedLogError(`Its events and frames hash to ${actual}, not to its logHash.`);
}
