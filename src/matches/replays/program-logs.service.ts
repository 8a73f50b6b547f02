import { Injectable } from '@nestjs/common';
import { maySeeInside } from '../../access/program-rights.js';
import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import type { ProgramLog } from '../../engine/programs/program-player.js';
import { sideKey, type Side } from '../../engine/side.js';
import { findGame } from '../../games/registry.js';
import type { Caller } from '../../platform/caller.js';
import { DomainError } from '../../platform/errors/domain-error.js';
import { budgetOf } from '../../platform/request-budget.js';
import { RunKinds } from '../../runs/life-cycle/model/run-kind.js';
import { wrongStatus } from '../../runs/life-cycle/model/run-status.js';
import { RunPrograms } from '../../runs/life-cycle/store/run-programs.js';
import { RunStore } from '../../runs/life-cycle/store/run-store.js';
import { LogStore } from '../logs/log-store.js';
import { MATCH, type MatchView } from '../playing/match.shapes.js';
import { decode } from './playback.service.js';
import type { ProgramLogQuery, ProgramLogView } from './program-log.shapes.js';
import { ReplaysService } from './replays.service.js';

/** The one way in which a program's output and error leave the server. */
@Injectable()
export class ProgramLogsService {
  constructor(
    private readonly runs: RunStore,
    private readonly kinds: RunKinds,
    private readonly programs: RunPrograms,
    private readonly logs: LogStore,
    private readonly replays: ReplaysService,
  ) {}

  async get(caller: Caller, id: string, { side, tick }: ProgramLogQuery): Promise<ProgramLogView> {
    const run = await this.runs.require(caller, { id, kind: MATCH });
    const match = this.kinds.present(run) as MatchView;
    const { program, userId } = match[sideKey(side)];
    if (!program) throw new DomainError('NOT_FOUND', `No program plays ${side} in this match.`);
    if (!maySeeInside(caller, await this.programs.ownerOf(run, program, userId ?? run.ownerId))) {
      throw new DomainError(
        'FORBIDDEN',
        caller.userId === null
          ? `This key did not give the program ${quote(program.name)} in place, so its log needs the scope MANAGE.`
          : `You may read the log only of your own program on your own side, and ${quote(program.name)} at ${side} is not that.`,
      );
    }
    if (!match.result) throw wrongStatus(match, 'Only a COMPLETED one has a program log');

    const packed = await this.logs.programLog(id, side);
    const budget = budgetOf(caller);
    const log = await budget.inTurn(
      () => JSON.parse(decode(packed, budget).toString()) as ProgramLog,
    );
    const decision = tick === undefined ? null : await this.decision(caller, match, side, tick);
    return { side, program, ...log, decision };
  }

  private async decision(
    caller: Caller,
    match: MatchView,
    side: Side,
    tick: number,
  ): Promise<ProgramLogView['decision']> {
    const { ticks } = match.result!;
    if (tick > ticks) throw InvalidInput.at('tick', `The match ended at tick ${ticks}.`);
    if (findGame(match.game)?.rulesVersion !== match.rulesVersion) {
      const message = `A sight is worked out anew, and this server lacks version ${match.rulesVersion} of the rules.`;
      throw InvalidInput.at('tick', message);
    }
    return { tick, ...(await this.replays.inspect(caller, match, side, tick)) };
  }
}
