import { Injectable } from '@nestjs/common';
import { idsOf } from '../../engine/entry/enter.js';
import type { SavedLookup } from '../../engine/entry/saved.js';
import type { MatchSpec } from '../../engine/log/match-log.js';
import { Records } from '../../entrants/records/records.js';
import type { MatchInput } from '../../games/game.shapes.js';
import { Threads } from '../../platform/threads.js';
import {
  RunKinds,
  type Completion,
  type RunKind,
  type RunPlan,
} from '../../runs/life-cycle/model/run-kind.js';
import type { RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { LogStore } from '../logs/log-store.js';
import { REPLAY_TASKS, type StoredLog } from '../logs/replay-tasks.js';
import { MATCH_NAMES, type MatchView } from './match.shapes.js';
import {
  planMatch,
  sideView,
  type MatchOutput,
  type MatchPlan,
  type MatchRun,
} from './plan-match.js';

@Injectable()
export class MatchKind implements RunKind<MatchInput, MatchPlan, MatchOutput> {
  readonly names = MATCH_NAMES;

  constructor(
    kinds: RunKinds,
    private readonly threads: Threads,
    private readonly logs: LogStore,
    private readonly records: Records,
  ) {
    kinds.register(this);
  }

  plan(input: MatchInput, seed: string, lookup: SavedLookup): Promise<RunPlan<MatchPlan>> {
    return planMatch(input.game, seed, lookup, { isSeedChosen: input.seed !== undefined });
  }

  async execute(run: MatchRun): Promise<Completion<MatchOutput>> {
    return this.completion(run, await this.threads.run(REPLAY_TASKS, 'record', specOf(run)));
  }

  async executeQuickOnes(runs: MatchRun[]): Promise<Completion<MatchOutput>[]> {
    const logs = await this.threads.run(REPLAY_TASKS, 'recordQuickOnes', runs.map(specOf));
    return logs.map((log, place) => this.completion(runs[place]!, log));
  }

  present({ spec, output }: MatchRun, common: RunView): MatchView {
    return {
      ...common,
      home: sideView(spec, 'home'),
      away: sideView(spec, 'away'),
      rated: spec.rated ?? false,
      result: output?.result ?? null,
      config: spec.config,
      scene: output?.scene ?? null,
    };
  }

  private completion(
    { id, spec: { saved, countsForRecords } }: MatchRun,
    { chunks, ...output }: StoredLog,
  ): Completion<MatchOutput> {
    return {
      output,
      store: async () => {
        await this.logs.save(id, chunks);
        if (!countsForRecords) return;
        await this.records.count(
          { HOME: idsOf(saved.home), AWAY: idsOf(saved.away) },
          output.result.winner,
        );
      },
    };
  }
}

function specOf({ game, rulesVersion, seed, spec }: MatchRun): MatchSpec {
  return { game, rulesVersion, seed, config: spec.config };
}
