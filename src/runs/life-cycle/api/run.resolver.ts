import type { Type } from '@nestjs/common';
import { ID, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../../platform/caller.js';
import { ArgumentsOf, IdArgument, InputArgument } from '../../../platform/graphql/arguments.js';
import { CurrentCaller, Needs } from '../../../platform/http/caller.decorator.js';
import type { Page } from '../../../platform/paging.js';
import { named } from '../../../platform/resource-names.js';
import { RunFilter, RunView, SubmitOptions, WaitArguments } from '../model/run.shapes.js';
import { RUN_SUMMARIES, type RunApi } from './run-api.js';
import { RunSteering } from './run-steering.js';
import { RunsService } from './runs.service.js';

/** The operations that take a run of any kind. */
@Needs('SUBMIT')
@Resolver()
export class AnyRunResolver {
  constructor(
    private readonly runs: RunsService,
    private readonly steering: RunSteering,
  ) {}

  @Needs('READ_RUNS')
  @Query(() => RunView, { description: 'Reads a run of any kind.' })
  run(@CurrentCaller() caller: Caller, @IdArgument('run') id: string): Promise<RunView> {
    return this.runs.get(caller, { id });
  }

  @Mutation(() => RunView, { description: RUN_SUMMARIES.cancel })
  cancelRun(@CurrentCaller() caller: Caller, @IdArgument('run') id: string): Promise<RunView> {
    return this.steering.cancel(caller, { id });
  }

  @Mutation(() => RunView, { description: RUN_SUMMARIES.pause })
  pauseRun(@CurrentCaller() caller: Caller, @IdArgument('run') id: string): Promise<RunView> {
    return this.steering.pause(caller, { id });
  }

  @Mutation(() => RunView, { description: RUN_SUMMARIES.resume })
  resumeRun(@CurrentCaller() caller: Caller, @IdArgument('run') id: string): Promise<RunView> {
    return this.steering.resume(caller, { id });
  }

  @Mutation(() => RunView, { description: RUN_SUMMARIES.retry })
  retryRun(@CurrentCaller() caller: Caller, @IdArgument('run') id: string): Promise<RunView> {
    return this.steering.retry(caller, { id });
  }

  @Needs('MANAGE')
  @Mutation(() => ID, { description: RUN_SUMMARIES.delete })
  deleteRun(@CurrentCaller() caller: Caller, @IdArgument('run') id: string): Promise<string> {
    return this.steering.delete(caller, { id });
  }
}

/** The operations that each kind of run has under its own name. */
export function runResolver(api: RunApi): Type {
  const { names, summaries, view } = api;
  const kind = names.noun;

  @Resolver()
  class RunResolver {
    constructor(private readonly runs: RunsService) {}

    @Needs('SUBMIT')
    @Mutation(() => view, { name: `submit${names.type}`, description: summaries.submit })
    submit(
      @CurrentCaller() caller: Caller,
      @InputArgument(api.input) input: object,
      @ArgumentsOf(SubmitOptions) options: SubmitOptions,
    ): Promise<RunView> {
      return this.runs.submit(caller, kind, input, options);
    }

    @Needs('READ_RUNS')
    @Query(() => api.page, { name: names.listField, description: summaries.list })
    list(
      @CurrentCaller() caller: Caller,
      @ArgumentsOf(RunFilter) filter: RunFilter,
    ): Promise<Page<RunView>> {
      return this.runs.list(caller, kind, filter);
    }

    @Needs('READ_RUNS')
    @Query(() => view, { name: names.field, description: summaries.get })
    get(
      @CurrentCaller() caller: Caller,
      @IdArgument(kind) id: string,
      @ArgumentsOf(WaitArguments) { waitSeconds }: WaitArguments,
    ): Promise<RunView> {
      return this.runs.get(caller, { id, kind }, waitSeconds);
    }
  }
  return named(`${names.type}Resolver`, RunResolver);
}
