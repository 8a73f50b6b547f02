import { Injectable } from '@nestjs/common';
import {
  drawRoster,
  enterRoster,
  enterSide,
  inPlace,
  type Contest,
} from '../../engine/entry/enter-side.js';
import { faultsUnder, joinPath } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import type { Appraisal } from '../../games/game-api.js';
import type { Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { lookupFor } from '../../platform/database/saved-lookup.js';
import { newSeed } from '../../platform/seeds.js';
import type {
  EntrantValidationView,
  RandomEntrantInput,
  RandomEntrantView,
  ValidateEntrantInput,
} from './entrant.shapes.js';
import { readContest } from './read-contest.js';
import type { SideInput } from './side.shapes.js';

@Injectable()
export class EntrantsService {
  constructor(private readonly database: Database) {}

  random(
    caller: Caller,
    { game, seed = newSeed() }: RandomEntrantInput,
  ): Promise<RandomEntrantView> {
    return readContest(game, lookupFor(this.database, caller), async (contest) => {
      const entrant = drawRoster(contest, seed, 'away', null);
      const { cost, points } = (await enterRoster(contest, entrant)).appraisal;
      return { seed, entrant, cost, points };
    });
  }

  validate(caller: Caller, { game }: ValidateEntrantInput): Promise<EntrantValidationView> {
    return readContest(game, lookupFor(this.database, caller), async (contest, { entrant }) => {
      const { faults, ...found } = await appraise(contest, entrant);
      const path = joinPath('game', contest.game.engine.id, 'entrant');
      return { valid: faults.length === 0, ...found, faults: faultsUnder(path, faults) };
    });
  }
}

/** Here a fault of the side is the answer, not an error. */
async function appraise(
  contest: Contest,
  side: SideInput,
): Promise<Appraisal & { entrant: object | null }> {
  try {
    const entry = await enterSide(contest, side);
    if (entry) return { ...entry.appraisal, entrant: inPlace(contest.game, entry.squad) };
    throw InvalidInput.at('random', 'A random side has nothing to check until it is drawn.');
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    return { cost: null, points: null, faults: [...error.faults], entrant: null };
  }
}
