import { Injectable } from '@nestjs/common';
import { idsOf } from '../../engine/entry/enter.js';
import type { SavedLookup } from '../../engine/entry/saved.js';
import type { MatchSpec } from '../../engine/log/match-log.js';
import { programsIn } from '../../engine/programs/program.js';
import { Records } from '../../entrants/records/records.js';
import type { MatchInput } from '../../games/game.shapes.js';
import { Database } from '../../platform/database/database.js';
import { sourcesOf } from '../../platform/database/program-sources.js';
import { inGroups } from '../../platform/in-groups.js';
import { Threads } from '../../platform/threads.js';
import {
  RunKinds,
  type Completion,
  type Finished,
  type RunKind,
  type RunPlan,
} from '../../runs/life-cycle/model/run-kind.js';
import type { RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { LogStore } from '../logs/log-store.js';
import { RECORD_TASKS, wasQuick } from '../logs/record-tasks.js';
import type { StoredChunk, StoredLog, StoredProgramLog } from '../logs/stored-chunk.js';
import { changedRules } from './changed-rules.js';
import { MATCH_NAMES, type MatchView } from './match.shapes.js';
import {
  planMatch,
  sideView,
  type MatchOutput,
  type MatchPlan,
  type MatchRun,
} from './plan-match.js';
import { unratedReasonOf } from './stakes.js';

/** Less than a handful, so that every idle thread gets a share of one. */
const QUICK_MATCHES_PER_TASK = 8;

interface Played extends Completion<MatchOutput> {
  chunks: StoredChunk[];
  programLogs?: StoredProgramLog[];
}

@Injectable()
export class MatchKind implements RunKind<MatchInput, MatchPlan, MatchOutput> {
  readonly names = MATCH_NAMES;
  /** The games whose last match in this process was quick. */
  private readonly quickGames = new Set<string>();

  constructor(
    kinds: RunKinds,
    private readonly database: Database,
    private readonly threads: Threads,
    private readonly logs: LogStore,
    private readonly records: Records,
  ) {
    kinds.register(this);
  }

  plan(input: MatchInput, seed: string, lookup: SavedLookup): Promise<RunPlan<MatchPlan>> {
    return planMatch(input.game, seed, lookup, { isSeedChosen: input.seed !== undefined });
  }

  async execute(run: MatchRun, signal: AbortSignal): Promise<Played> {
    if (run.hasPrograms) return this.executeWithPrograms(run, signal);
    const log = await this.threads.run(RECORD_TASKS, 'record', specOf(run), signal);
    if (wasQuick(log)) this.quickGames.add(run.game);
    else this.quickGames.delete(run.game);
    return playedFrom(log);
  }

  isQuick(game: string): boolean {
    return this.quickGames.has(game);
  }

  async executeQuick(runs: MatchRun[], signal: AbortSignal): Promise<(Played | null)[]> {
    const logs = await Promise.all(
      inGroups(runs.map(specOf), QUICK_MATCHES_PER_TASK).map((specs) =>
        this.threads.run(RECORD_TASKS, 'recordQuick', specs, signal),
      ),
    );
    return logs.flat().map((log) => log && playedFrom(log));
  }

  async store(matches: Finished<Played, MatchRun>[]): Promise<void> {
    await this.logs.save(
      matches.map(({ run, chunks, programLogs }) => ({ runId: run.id, chunks, programLogs })),
    );
    await this.records.count(
      matches
        .filter(({ run }) => run.spec.countsForRecords)
        .map(({ run: { spec, ownerId }, output }) => ({
          ownerId,
          entrantIds: { HOME: idsOf(spec.saved.home), AWAY: idsOf(spec.saved.away) },
          winner: output.result.winner,
        })),
    );
  }

  present({ game, spec, output }: MatchRun, common: RunView): MatchView {
    return {
      ...common,
      home: sideView(spec, 'home'),
      away: sideView(spec, 'away'),
      changedRules: changedRules(game, spec),
      countsForRecords: spec.countsForRecords,
      rated: spec.rated ?? false,
      unratedReason: unratedReasonOf(spec),
      result: output?.result ?? null,
      config: spec.config,
      scene: output?.scene ?? null,
    };
  }

  /** How long it takes says nothing of its game's other matches. */
  private async executeWithPrograms(run: MatchRun, signal: AbortSignal): Promise<Played> {
    const sources = await sourcesOf(this.database, run.workspaceId, programsIn(run.spec.config));
    const input = { ...specOf(run), sources };
    const played = await this.threads.run(RECORD_TASKS, 'recordWithPrograms', input, signal);
    return { ...playedFrom(played.log), programLogs: played.programLogs };
  }
}

function playedFrom({ chunks, ...output }: StoredLog): Played {
  return { output, chunks };
}

function specOf({ game, rulesVersion, seed, spec }: MatchRun): MatchSpec {
  return { game, rulesVersion, seed, config: spec.config };
}
