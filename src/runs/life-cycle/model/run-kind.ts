import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { ProgramReference } from '../../../engine/programs/program.js';
import { dateOrNull } from '../../../platform/database/columns.js';
import type { WorkspaceLookup } from '../../../platform/database/saved-lookup.js';
import { PublicUrl } from '../../../platform/http/public-url.js';
import type { ResourceNames } from '../../../platform/resource-names.js';
import { shownStatus } from './run-status.js';
import type { RunEntity, RunFailure } from './run.entity.js';
import type { RunInput, RunView } from './run.shapes.js';

/** What a checked input will be stored as. */
export interface RunPlan<Spec extends object = object> {
  game: string;
  rulesVersion: number;
  spec: Spec;
  /** The saved entrants that the run can be found by. */
  entrantIds: string[];
  /** The names that it can be found by. They are indexed, so two is the most. */
  names?: string[];
  /** Every program that it or its children may play. Their sources are kept while it is. */
  programs?: ProgramReference[];
}

/** An executor may add to it whatever its `store` needs. */
export interface Completion<Output extends object = object> {
  output: Output;
}

/** Ends the run as FAILED at once, where another attempt would only come to the same. */
export interface Abandonment {
  failure: RunFailure;
}

/** What an attempt at a run came to. */
export type Finished<Outcome = Completion, Run = RunEntity> = Outcome & { run: Run };

export interface ChildRun {
  kind: string;
  seed: string;
  plan: RunPlan;
  metadata?: object | null;
}

/** The run goes on once all the children, of which there is at least one, have completed. */
export interface Phase<Output extends object = object> {
  children: ChildRun[];
  /** What the next call of `execute` finds as the run's `state`. */
  state: object;
  /** The run's progress once the children have completed. */
  progress: number;
  /** What `present` can show meanwhile. */
  output?: Output;
}

/** Its methods may run more than once for one phase, so they must leave every effect to `store`. */
export interface RunExecutor<Spec extends object = object, Output extends object = object> {
  /** The signal aborts once the run is no longer this worker's. */
  execute(
    run: RunEntity<Spec, Output>,
    signal: AbortSignal,
  ): Promise<Completion<Output> | Phase<Output> | Abandonment>;
  /** Whether a run of this game is likely to take only a moment, and can go to `executeQuick`. */
  isQuick?(game: string): boolean;
  /** Completes each of the runs, or gives null for one that proves not to be quick. */
  executeQuick?(
    runs: RunEntity<Spec, Output>[],
    signal: AbortSignal,
  ): Promise<(Completion<Output> | null)[]>;
  /** Writes whatever else there is to write, in the one transaction that records these outcomes. */
  store?(
    finished: Finished<object, RunEntity<Spec, Output>>[],
    manager: EntityManager,
  ): Promise<void>;
}

/** All that one kind of run adds to the life cycle that every kind shares. */
export interface RunKind<
  Input extends RunInput = RunInput,
  Spec extends object = object,
  Output extends object = object,
> extends RunExecutor<Spec, Output> {
  /** `names.noun` is what the run's row holds as its kind. */
  readonly names: ResourceNames;
  /** Refuses bad input, so that a worker never meets any. */
  plan(input: Input, seed: string, lookup: WorkspaceLookup): Promise<RunPlan<Spec>>;
  present(run: RunEntity<Spec, Output>, common: RunView): RunView;
}

@Injectable()
export class RunKinds {
  private readonly kinds = new Map<string, RunKind>();
  private readonly hiddenKinds = new Map<string, RunExecutor>();

  constructor(private readonly publicUrl: PublicUrl) {}

  register(kind: RunKind): void {
    this.kinds.set(kind.names.noun, kind);
  }

  /** For children that no caller submits or sees. */
  registerHidden(name: string, executor: RunExecutor): void {
    this.hiddenKinds.set(name, executor);
  }

  /** The kinds that callers know. */
  all(): RunKind[] {
    return [...this.kinds.values()];
  }

  /** Whether callers know the kind. A hidden one does not exist for them. */
  isKnown(name: string): boolean {
    return this.kinds.has(name);
  }

  named(name: string): RunKind {
    const kind = this.kinds.get(name);
    if (!kind) throw new Error(`No kind of run is registered as "${name}".`);
    return kind;
  }

  findExecutor(name: string): RunExecutor | undefined {
    return this.hiddenKinds.get(name) ?? this.kinds.get(name);
  }

  executor(name: string): RunExecutor {
    return this.findExecutor(name) ?? this.named(name);
  }

  present(run: RunEntity): RunView {
    const { id, kind, game, rulesVersion, seed, progress, error, metadata, parentId } = run;
    return this.named(kind).present(run, {
      id,
      kind,
      game,
      rulesVersion,
      status: shownStatus(run),
      seed,
      progress,
      error,
      metadata,
      parentId,
      ownerId: run.ownerId,
      leagueId: run.leagueId,
      viewerUrl: this.publicUrl.of(`/${this.named(kind).names.path}/${id}`),
      createdAt: new Date(run.createdAt),
      startedAt: dateOrNull(run.startedAt),
      finishedAt: dateOrNull(run.finishedAt),
    });
  }
}
