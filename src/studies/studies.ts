import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Threads } from '../platform/threads.js';
import { RunFamily } from '../runs/run-family.js';
import { RunKinds, type Completion, type Stage } from '../runs/run-kind.js';
import { RunEntity } from '../runs/run.entity.js';
import type { StudyState } from './advance.js';
import type { PlayedSlices } from './slices.js';
import type { Part, StudyTaskModule } from './study-tasks.js';
import type { Swept } from './sweep.js';

const PART = 'part';

/** A study's output: the result of each variant. */
export interface StudyOutput<Result = object> {
  results: Result[];
}

type PartSpec = Part & { study: string };

/** Runs studies as stages of short parts, which any worker can take. */
@Injectable()
export class Studies {
  private readonly modules = new Map<string, StudyTaskModule>();

  constructor(
    kinds: RunKinds,
    private readonly threads: Threads,
    private readonly family: RunFamily,
  ) {
    kinds.registerHidden(PART, {
      execute: async ({ spec }: RunEntity<PartSpec>) => ({
        output: await threads.run(this.modules.get(spec.study)!, 'play', spec),
      }),
    });
  }

  /** Says where the threads find the study behind a kind of run. */
  register(kind: string, module: StudyTaskModule): void {
    this.modules.set(kind, module);
  }

  async execute<Result>(
    run: RunEntity<Swept<object>>,
  ): Promise<Completion<StudyOutput<Result>> | Stage<never>> {
    const { id, kind, game, rulesVersion, seed } = run;
    const played = (await this.family.childrenOf(run)).map(({ output }) => output as PlayedSlices);
    const state = (run.state ?? null) as StudyState | null;
    const next = await this.threads.run(this.modules.get(kind)!, 'advance', {
      variants: run.spec.variants,
      state,
      played,
    });
    const store = async (manager: EntityManager): Promise<void> => {
      await manager.delete(RunEntity, { parentId: id });
    };
    if ('results' in next) return { output: { results: next.results as Result[] }, store };

    const children = next.parts.map((slices) => {
      const spec: PartSpec = { study: kind, spec: next.spec, slices };
      return { kind: PART, seed, plan: { game, rulesVersion, spec, entrantIds: [] } };
    });
    return { children, state: next.state, progress: next.progress, store };
  }
}
