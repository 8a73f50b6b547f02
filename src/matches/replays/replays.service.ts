import { Injectable } from '@nestjs/common';
import type { Verification } from '../../engine/log/verify.js';
import type { Caller } from '../../platform/caller.js';
import { Threads } from '../../platform/threads.js';
import { RunsService } from '../../runs/life-cycle/api/runs.service.js';
import { wrongStatus } from '../../runs/life-cycle/model/run-status.js';
import { Lines } from '../logs/lines.js';
import { LogStore } from '../logs/log-store.js';
import { REPLAY_TASKS, type StoredReplay } from '../logs/replay-tasks.js';
import { MATCH, type MatchView } from '../playing/match.shapes.js';

/** The readings of a whole log. They are heavy, so they run in threads. */
@Injectable()
export class ReplaysService {
  /** One reading at a time for a workspace, or a flood of them would hold up everyone's runs. */
  private readonly lines = new Lines();

  constructor(
    private readonly runs: RunsService,
    private readonly logs: LogStore,
    private readonly threads: Threads,
  ) {}

  async completedMatch(caller: Caller, id: string): Promise<MatchView> {
    const match = await this.runs.get(caller, { id, kind: MATCH });
    if (match.status !== 'COMPLETED') throw wrongStatus(match, 'Only a COMPLETED one has a replay');
    return match as MatchView;
  }

  async transcript(caller: Caller, match: MatchView): Promise<string> {
    const stored = await this.load(match);
    return this.lines.join(caller.workspaceId, () =>
      this.threads.run(REPLAY_TASKS, 'transcript', stored),
    );
  }

  async file(caller: Caller, match: MatchView): Promise<string> {
    const stored = await this.load(match);
    return this.lines.join(caller.workspaceId, () =>
      this.threads.run(REPLAY_TASKS, 'file', stored),
    );
  }

  async verify(caller: Caller, match: MatchView): Promise<Verification> {
    const stored = await this.load(match);
    return this.lines.join(caller.workspaceId, () =>
      this.threads.run(REPLAY_TASKS, 'verify', stored),
    );
  }

  private async load(match: MatchView): Promise<StoredReplay> {
    const { id, game, rulesVersion, seed, config, scene, result } = match;
    const chunks = await this.logs.chunks(id);
    return { game, rulesVersion, seed, config, scene: scene!, result: result!, chunks };
  }
}
