import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import type { components } from '../client/schema.js';
import { enterMatchUp } from '../engine/entry/enter.js';
import { nothingSaved } from '../engine/entry/saved.js';
import type { Fault } from '../engine/input/fault.js';
import { InvalidInput } from '../engine/input/invalid-input.js';
import { readShape } from '../engine/input/read-shape.js';
import { MATCH_INPUT } from '../games/game.shapes.js';
import { readContest } from '../games/registry.js';
import { localShelf } from '../sandbox/shelf.js';
import { loadInterpreters, type MatchSetup } from './setup.js';

/** The body of `POST /v1/matches`. */
export type MatchInput = components['schemas']['MatchInput'];

/** An input that the API would refuse too, one that names something saved, or a malformed order. */
export class MatchInputError extends Error {
  override readonly name = 'MatchInputError';

  constructor(
    message: string,
    /** Each field at fault, and why. */
    readonly errors: readonly Fault[],
  ) {
    super(message);
  }
}

/** Checks an input, fills in its defaults and draws its random sides, as the API does. */
export async function setUpMatch(input: MatchInput): Promise<MatchSetup> {
  try {
    const { game, seed = bytesToHex(randomBytes(8)) } = readShape(MATCH_INPUT, input);
    const shelf = localShelf();
    return await readContest(game, nothingSaved('The engine', shelf), async (contest, matchUp) => {
      const { home, away, rules } = await enterMatchUp(contest, matchUp, seed);
      // A copy, because lineups share the built-in classes, which no caller may reach.
      const config = structuredClone({ home: home.lineup, away: away.lineup, rules });
      const setup = {
        game: contest.game.id,
        rulesVersion: contest.game.rulesVersion,
        seed,
        config,
      };
      const { sources } = shelf;
      if (Object.keys(sources).length === 0) return setup;
      await loadInterpreters(sources);
      return { ...setup, sources };
    });
  } catch (error) {
    throw error instanceof InvalidInput ? new MatchInputError(error.message, error.faults) : error;
  }
}
