import { Injectable } from '@nestjs/common';
import type { Verification } from '../../engine/log/verify.js';
import type { Caller } from '../../platform/caller.js';
import { Threads } from '../../platform/threads.js';
import { RunsService } from '../../runs/life-cycle/api/runs.service.js';
import { wrongStatus } from '../../runs/life-cycle/model/run-status.js';
import { LogStore } from '../logs/log-store.js';
import { REPLAY_TASKS, type StoredReplay } from '../logs/replay-tasks.js';
import { MATCH, type MatchView } from '../playing/match.shapes.js';
import { Lines } from './lines.js';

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

  transcript(caller: Caller, match: MatchView): Promise<string> {
    return this.read(caller, match, (stored) =>
      this.threads.run(REPLAY_TASKS, 'transcript', stored),
    );
  }

  file(caller: Caller, match: MatchView): Promise<string> {
    return this.read(caller, match, (stored) => this.threads.run(REPLAY_TASKS, 'file', stored));
  }

  verify(caller: Caller, match: MatchView): Promise<Verification> {
    return this.read(caller, match, (stored) => this.threads.run(REPLAY_TASKS, 'verify', stored));
  }

  private async read<Value>(
    { workspaceId }: Caller,
    { id, game, rulesVersion, seed, config, scene, result }: MatchView,
    reading: (stored: StoredReplay) => Promise<Value>,
  ): Promise<Value> {
    const chunks = await this.logs.chunks(id);
    const stored = { game, rulesVersion, seed, config, scene: scene!, result: result!, chunks };
    return this.lines.join(workspaceId, () => reading(stored));
  }
}
