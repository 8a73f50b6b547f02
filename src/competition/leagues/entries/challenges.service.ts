import { Injectable } from '@nestjs/common';
import { quote } from '../../../engine/input/fault.js';
import { InvalidInput } from '../../../engine/input/invalid-input.js';
import { findGame } from '../../../games/registry.js';
import { MATCH } from '../../../matches/playing/match.shapes.js';
import { matchBetween } from '../../../matches/playing/plan-match.js';
import type { Caller } from '../../../platform/caller.js';
import { Database } from '../../../platform/database/database.js';
import { DomainError } from '../../../platform/errors/domain-error.js';
import { RunsService } from '../../../runs/life-cycle/api/runs.service.js';
import type { RunPlan } from '../../../runs/life-cycle/model/run-kind.js';
import type { RunView, SubmitOptions } from '../../../runs/life-cycle/model/run.shapes.js';
import { liveSnapshots } from '../model/entry-rows.js';
import type { ChallengeInput } from '../model/entry.shapes.js';
import { matchTermsOf } from '../model/league-rules.js';
import { LeagueStore } from '../model/league-store.js';

/** A challenge is an ordinary match of the challenger's, which the opponent sees too. */
@Injectable()
export class Challenges {
  constructor(
    private readonly database: Database,
    private readonly store: LeagueStore,
    private readonly runs: RunsService,
  ) {}

  async submit(
    caller: Caller,
    leagueId: string,
    { opponentId }: ChallengeInput,
    options: SubmitOptions,
  ): Promise<RunView> {
    const metadata = { league: 'challenge' };
    const request = { leagueId, opponentId, metadata };
    const [match] = await this.runs.submitAll(
      caller,
      {
        kind: MATCH,
        inputs: [request],
        prepared: async () => ({ ...request, plan: await this.plan(caller, leagueId, opponentId) }),
      },
      options,
    );
    return match!;
  }

  private async plan(caller: Caller, leagueId: string, opponentId: string): Promise<RunPlan> {
    const league = await this.store.require(caller, leagueId);
    const userId = caller.userId!;
    if (opponentId === userId) throw InvalidInput.at('opponentId', 'Choose another member.');
    const snapshots = await this.database.read((manager) =>
      liveSnapshots(manager, leagueId, [userId, opponentId]),
    );
    const [home, away] = [snapshots.get(userId), snapshots.get(opponentId)];
    if (!home) throw new DomainError('WRONG_STATUS', 'Enter the league before you challenge.');
    if (!away) {
      throw InvalidInput.at(
        'opponentId',
        `No member with the id ${quote(opponentId)} has entered.`,
      );
    }
    const { id: game, rulesVersion } = findGame(league.game)!;
    return matchBetween({ game, rulesVersion }, await matchTermsOf(league, home), home, away);
  }
}
