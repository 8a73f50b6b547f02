import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import type { components } from '../client/schema.js';
import { enterMatchUp } from '../engine/entry/enter-match-up.js';
import { inContest } from '../engine/entry/enter-side.js';
import { nothingSaved } from '../engine/entry/nothing-saved.js';
import { InvalidInput } from '../engine/input/invalid-input.js';
import { PLAYABLE_GAMES } from '../games/playable-registry.js';
import type { MatchInput as CheckedInput } from '../matches/playing/match.shapes.js';
import { MatchInputError } from './match-input-error.js';
import { MATCH_OUTLINE } from './match-outline.js';
import type { MatchSetup } from './play.js';
import { readOutlined } from './read-outlined.js';

/** The body of `POST /v1/matches`. */
export type MatchInput = components['schemas']['MatchInput'];

/** Checks an input, fills in its defaults and draws its random sides, as the API does. */
export async function setUpMatch(input: MatchInput): Promise<MatchSetup> {
  try {
    return await setUp(readOutlined(MATCH_OUTLINE, input) as CheckedInput);
  } catch (error) {
    throw error instanceof InvalidInput ? new MatchInputError(error.message, error.faults) : error;
  }
}

function setUp({ game: chosen, seed: given }: CheckedInput): Promise<MatchSetup> {
  const seed = given ?? bytesToHex(randomBytes(8));
  const game = PLAYABLE_GAMES.find(({ engine }) => engine.id in chosen)!;
  const { id, rulesVersion } = game.engine;
  const matchUp = chosen[id]!;
  return inContest(game, matchUp.rules, nothingSaved('The engine'), async (contest) => {
    const { home, away, rules } = await enterMatchUp(contest, matchUp, seed);
    // A copy, because lineups share the built-in classes, which no caller may reach.
    const config = structuredClone({ home: home.lineup, away: away.lineup, rules });
    return { game: id, rulesVersion, seed, config };
  });
}
