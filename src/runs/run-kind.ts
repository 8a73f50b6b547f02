import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { PublicUrl } from '../platform/http/public-url.js';
import type { ResourceNames } from '../platform/resource-names.js';
import { dateOrNull } from '../platform/time.js';
import type { SavedLookup } from '../saved/saved-lookup.js';
import type { RunEntity } from './run.entity.js';
import type { RunInput, RunView } from './run.shapes.js';

/** What a checked input will be stored as. */
export interface RunPlan<Spec extends object = object> {
  game: string;
  rulesVersion: number;
  spec: Spec;
  /** The saved entrants that the run can be found by. */
  entrantIds: string[];
}

export interface Completion<Output extends object = object> {
  output: Output;
  /** Writes whatever else the result brings, in the one transaction that completes the run. */
  store(manager: EntityManager): Promise<void>;
}

/** All that one kind of run adds to the life cycle that every kind shares. */
export interface RunKind<
  Input extends RunInput = RunInput,
  Spec extends object = object,
  Output extends object = object,
> {
  /** `names.noun` is what the run's row holds as its kind. */
  readonly names: ResourceNames;
  /** Refuses bad input, so that a worker never meets any. */
  plan(input: Input, seed: string, lookup: SavedLookup): Promise<RunPlan<Spec>>;
  /** May run more than once for one run, so it must leave every effect to `store`. */
  execute(run: RunEntity<Spec, Output>): Promise<Completion<Output>>;
  present(run: RunEntity<Spec, Output>, common: RunView): RunView;
}

@Injectable()
export class RunKinds {
  private readonly kinds = new Map<string, RunKind>();

  constructor(private readonly publicUrl: PublicUrl) {}

  register(kind: RunKind): void {
    this.kinds.set(kind.names.noun, kind);
  }

  all(): RunKind[] {
    return [...this.kinds.values()];
  }

  named(name: string): RunKind {
    const kind = this.kinds.get(name);
    if (!kind) throw new Error(`No kind of run is registered as "${name}".`);
    return kind;
  }

  present(run: RunEntity): RunView {
    const { id, kind, game, rulesVersion, status, seed, progress, error, metadata } = run;
    return this.named(kind).present(run, {
      ...{ id, kind, game, rulesVersion, status, seed, progress, error, metadata },
      viewerUrl: this.publicUrl.of(`/${this.named(kind).names.path}/${id}`),
      createdAt: new Date(run.createdAt),
      startedAt: dateOrNull(run.startedAt),
      finishedAt: dateOrNull(run.finishedAt),
    });
  }
}
