import type { MatchConfig, Moment } from '../engine/game.js';
import { quote } from '../engine/input/fault.js';
import { describeFault } from '../engine/input/invalid-input.js';
import { isRecord } from '../engine/input/json.js';
import { Chunker } from '../engine/log/chunker.js';
import { LiveMatch } from '../engine/log/live-match.js';
import type { MatchResult } from '../engine/log/match-log.js';
import type { Commander } from '../engine/programs/commands.js';
import { ProgramFailure } from '../engine/programs/sandbox.js';
import type { Scene } from '../engine/scene.js';
import { sideKey, SIDES, type Side } from '../engine/side.js';
import { replayOf, type PlayedMatch } from './play.js';
import { MatchInputError } from './set-up-match.js';
import { programsOf, rulesOf, type MatchSetup } from './setup.js';

/** For each side, what a program's `decide` would return. */
export type StepOrders = Partial<Record<Side, object | null>>;

/** Starts a match that the caller plays, a tick at a time. */
export function startMatch(setup: MatchSetup): SteppedMatch {
  return new SteppedMatch(setup);
}

export class SteppedMatch {
  private readonly setup: MatchSetup;
  private readonly match: LiveMatch;
  private readonly chunker = new Chunker();
  /** Those that no program plays. */
  private readonly openSides: Side[];
  private orders: StepOrders = {};
  private latest: Moment;

  constructor(setup: MatchSetup) {
    const game = rulesOf(setup);
    const config = setup.config as MatchConfig;
    const commanderOf = (side: Side): Commander => ({ answer: () => this.orders[side] });
    this.setup = { ...setup };
    this.openSides = SIDES.filter((side) => !config[sideKey(side)].program);
    this.match = new LiveMatch(game, config, setup.seed, {
      programs: programsOf(setup),
      commanders: Object.fromEntries(this.openSides.map((side) => [side, commanderOf(side)])),
    });
    this.latest = this.advance();
  }

  get scene(): Scene {
    return this.match.scene;
  }

  /** The events and the frame of the last tick played; at first, of tick 0. */
  get moment(): Moment {
    return structuredClone(this.latest);
  }

  /** Null until the match is over. */
  get result(): MatchResult | null {
    return this.match.result;
  }

  /** What a program on this side would be shown for the next tick. Null if it is not its turn. */
  sight(side: Side): Record<string, unknown> | null {
    if (!SIDES.includes(side)) throw new RangeError('A side is "HOME" or "AWAY".');
    return structuredClone(this.match.look(side)) as Record<string, unknown> | null;
  }

  /** Plays one tick. A malformed order is refused, and leaves the match as it was. */
  step(orders: StepOrders = {}): Moment {
    if (this.result) throw new RangeError('The match is over.');
    if (!isRecord(orders)) throw refusal('', 'Must be an object, with orders under HOME or AWAY.');
    for (const [side, answer] of Object.entries(orders)) this.check(side as Side, answer);
    this.orders = orders;
    this.latest = this.advance();
    return this.moment;
  }

  /** The finished match. */
  replay(): PlayedMatch {
    const { scene, result, programLogs } = this.match;
    if (!result) throw new RangeError('The match is not over. Step it until it has a result.');
    return replayOf(this.setup, { scene, result, chunks: this.chunker.finish() }, programLogs);
  }

  private advance(): Moment {
    const moment = this.match.advance();
    this.chunker.add(moment);
    return moment;
  }

  private check(side: Side, answer: unknown): void {
    if (!SIDES.includes(side)) {
      throw refusal('', `Unknown side ${quote(side)}. Give orders under HOME or AWAY.`);
    }
    if (answer === null || answer === undefined) return;
    if (!this.openSides.includes(side)) throw refusal(side, 'A program plays this side.');
    try {
      this.match.check(side, answer);
    } catch (error) {
      throw error instanceof ProgramFailure ? refusal(side, error.message) : error;
    }
  }
}

function refusal(path: string, message: string): MatchInputError {
  return new MatchInputError(describeFault({ path, message }), [{ path, message }]);
}
