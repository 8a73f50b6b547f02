import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { ProgramReference, Sources } from '../../engine/programs/program.js';
import { Database } from '../../platform/database/database.js';
import { sourcesOf } from '../../platform/database/program-sources.js';
import { Threads } from '../../platform/threads.js';
import {
  RunKinds,
  type Completion,
  type Abandonment,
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
import { overrunOf, WorkLimit } from './work-limit.js';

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
> = Pick<RunKind<Input, Plan, StudyOutput<Result>>, 'names' | 'plan' | 'present'> & {
  programsOf(variant: Plan['variants'][number]): ProgramReference[];
};

/** A study with programs keeps the limit that it was accepted under, whichever worker plays it. */
type StudyPlan = Swept<object> & { maxWork?: number };

type PartSpec = Part & { study: string };

/** Runs studies as phases of short parts, which any worker can take. */
@Injectable()
export class Studies {
  private readonly studies = new Map<string, { kind: StudyKind; module: StudyTaskModule }>();

  constructor(
    private readonly kinds: RunKinds,
    private readonly threads: Threads,
    private readonly family: RunFamily,
    private readonly database: Database,
    private readonly workLimit: WorkLimit,
  ) {
    kinds.registerHidden(PART, {
      execute: async ({ spec: part, workspaceId }: RunEntity<PartSpec>, signal) => {
        const { kind, module } = this.studies.get(part.study)!;
        const sources = await this.sourcesFor(kind, [part.spec], workspaceId);
        return { output: await threads.run(module, 'play', { ...part, sources }, signal) };
      },
    });
  }

  /** Makes a kind of run of a study, which the threads find in `module`. */
  register(kind: StudyKind, module: StudyTaskModule): void {
    this.studies.set(kind.names.noun, { kind, module });
    this.kinds.register({
      names: kind.names,
      plan: async (input, seed, lookup) => {
        const plan = await kind.plan(input, seed, lookup);
        const programs = plan.spec.variants.flatMap((variant) => kind.programsOf(variant));
        if (programs.length === 0) return plan;
        return {
          ...plan,
          programs,
          spec: { ...plan.spec, maxWork: this.workLimit.maxWorkFor(lookup) },
        };
      },
      present: kind.present.bind(kind),
      execute: (run: RunEntity<StudyPlan>, signal) => this.execute(run, signal),
      // The parts have been tallied, and are of no more use.
      store: async (finished, manager) => {
        await manager.delete(RunEntity, { parentId: In(finished.map(({ run }) => run.id)) });
      },
    });
  }

  private async execute(
    run: RunEntity<StudyPlan>,
    signal: AbortSignal,
  ): Promise<Completion<StudyOutput> | Phase<never> | Abandonment> {
    const { kind, game, rulesVersion, seed } = run;
    const { variants, maxWork } = run.spec;
    const study = this.studies.get(kind)!;
    const played = (await this.family.childrenOf(run)).map(({ output }) => output as PlayedSlices);
    const state = (run.state ?? null) as StudyState | null;
    const sources = await this.sourcesFor(study.kind, variants, run.workspaceId);
    const input = { variants, state, played, maxWork, sources };
    const next = await this.threads.run(study.module, 'advance', input, signal);
    if ('isTooMuchWork' in next) return { failure: overrunOf(maxWork!) };
    if ('results' in next) return { output: { results: next.results } };

    const children = next.parts.map((slices) => {
      const spec: PartSpec = { study: kind, spec: next.spec, slices };
      return { kind: PART, seed, plan: { game, rulesVersion, spec, entrantIds: [] } };
    });
    return { children, state: next.state, progress: next.progress };
  }

  private sourcesFor(kind: StudyKind, variants: object[], workspaceId: string): Promise<Sources> {
    const programs = variants.flatMap((variant) => kind.programsOf(variant));
    return sourcesOf(this.database, workspaceId, programs);
  }
}
