import { Injectable } from '@nestjs/common';
import { drawRoster, readRoster, readSide, type Contest } from '../../engine/entry/enter.js';
import type { Appraisal } from '../../engine/entry/recruiter.js';
import type { SideInput } from '../../engine/game-shapes.js';
import { faultsUnder, joinPath } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { playedBy } from '../../engine/playbooks.js';
import { readContest } from '../../games/registry.js';
import type { Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { lookupFor } from '../../platform/database/saved-lookup.js';
import { newSeed } from '../../platform/seeds.js';
import { SourceChecks } from '../../platform/source-checks.js';
import type {
  EntrantValidationView,
  RandomEntrantInput,
  RandomEntrantView,
  ValidateEntrantInput,
} from './entrant.shapes.js';

@Injectable()
export class EntrantsService {
  constructor(
    private readonly database: Database,
    private readonly checks: SourceChecks,
  ) {}

  random(
    caller: Caller,
    { game, seed = newSeed() }: RandomEntrantInput,
  ): Promise<RandomEntrantView> {
    return readContest(game, lookupFor(this.database, caller), async (contest) => {
      const entrant = drawRoster(contest, seed, 'away', null);
      const { cost = null, points = null } = (await readRoster(contest, entrant)).appraisal;
      return { game: contest.game.id, seed, entrant, cost, points };
    });
  }

  validate(caller: Caller, { game }: ValidateEntrantInput): Promise<EntrantValidationView> {
    return readContest(
      game,
      lookupFor(this.database, caller, this.checks),
      async (contest, { entrant: side }) => {
        const { faults, cost = null, points = null, entrant } = await appraise(contest, side);
        const path = joinPath('game', contest.game.id, 'entrant');
        return {
          game: contest.game.id,
          valid: faults.length === 0,
          cost,
          points,
          entrant,
          faults: faultsUnder(path, faults),
        };
      },
    );
  }
}

/** Here a fault of the side is the answer, not an error. */
async function appraise(
  contest: Contest,
  side: SideInput,
): Promise<Appraisal & { entrant: object | null }> {
  try {
    const entrant = await readSide(contest, side);
    if (!entrant)
      throw InvalidInput.at('random', 'A random side has nothing to check until it is drawn.');
    const { appraisal, lineup } = entrant;
    const roster = contest.game.recruiter.rosterOf(lineup);
    return { ...appraisal, entrant: { ...roster, ...playedBy(entrant) } };
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    return { faults: [...error.faults], entrant: null };
  }
}
