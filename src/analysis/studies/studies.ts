import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Threads } from '../../platform/threads.js';
import {
  RunKinds,
  type Completion,
  type RunKind,
  type Phase,
} from '../../runs/life-cycle/model/run-kind.js';
import { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import type { RunInput } from '../../runs/life-cycle/model/run.shapes.js';
import { RunFamily } from '../../runs/life-cycle/store/run-family.js';
import type { StudyState } from './advance.js';
import type { PlayedSlices } from './slices.js';
import type { Part, StudyTaskModule } from './study-tasks.js';
import type { Swept } from './sweep.js';

const PART = 'part';

/** A study's output: the result of each variant. */
export interface StudyOutput<Result = object> {
  results: Result[];
}

/** How a study is asked for and shown. `Studies` does the rest. */
export type StudyKind<
  Input extends RunInput = RunInput,
  Plan extends Swept<object> = Swept<object>,
  Result = object,
> = Pick<RunKind<Input, Plan, StudyOutput<Result>>, 'names' | 'plan' | 'present'>;

type PartSpec = Part & { study: string };

/** Runs studies as phases of short parts, which any worker can take. */
@Injectable()
export class Studies {
  private readonly modules = new Map<string, StudyTaskModule>();

  constructor(
    private readonly kinds: RunKinds,
    private readonly threads: Threads,
    private readonly family: RunFamily,
  ) {
    kinds.registerHidden(PART, {
      execute: async ({ spec }: RunEntity<PartSpec>, signal) => ({
        output: await threads.run(this.modules.get(spec.study)!, 'play', spec, signal),
      }),
    });
  }

  /** Makes a kind of run of a study, which the threads find in `module`. */
  register(kind: StudyKind, module: StudyTaskModule): void {
    this.modules.set(kind.names.noun, module);
    this.kinds.register({
      names: kind.names,
      plan: kind.plan.bind(kind),
      present: kind.present.bind(kind),
      execute: (run: RunEntity<Swept<object>>, signal) => this.execute(run, module, signal),
      // The parts have been tallied, and are of no more use.
      store: async (finished, manager) => {
        await manager.delete(RunEntity, { parentId: In(finished.map(({ run }) => run.id)) });
      },
    });
  }

  private async execute(
    run: RunEntity<Swept<object>>,
    module: StudyTaskModule,
    signal: AbortSignal,
  ): Promise<Completion<StudyOutput> | Phase<never>> {
    const { kind, game, rulesVersion, seed } = run;
    const played = (await this.family.childrenOf(run)).map(({ output }) => output as PlayedSlices);
    const state = (run.state ?? null) as StudyState | null;
    const input = { variants: run.spec.variants, state, played };
    const next = await this.threads.run(module, 'advance', input, signal);
    if ('results' in next) return { output: { results: next.results } };

    const children = next.parts.map((slices) => {
      const spec: PartSpec = { study: kind, spec: next.spec, slices };
      return { kind: PART, seed, plan: { game, rulesVersion, spec, entrantIds: [] } };
    });
    return { children, state: next.state, progress: next.progress };
  }
}
