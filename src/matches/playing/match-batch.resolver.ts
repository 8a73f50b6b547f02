import { Mutation, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { ArgumentsOf, InputArgument } from '../../platform/graphql/arguments.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { RunsService } from '../../runs/life-cycle/api/runs.service.js';
import { SubmitOptions, type RunView } from '../../runs/life-cycle/model/run.shapes.js';
import { BATCH_SUMMARY, MATCH, MatchBatchInput, MatchBatchView } from './match.shapes.js';

@Needs('SUBMIT')
@Resolver()
export class MatchBatchResolver {
  constructor(private readonly runs: RunsService) {}

  @Mutation(() => MatchBatchView, { description: BATCH_SUMMARY })
  async submitMatches(
    @CurrentCaller() caller: Caller,
    @InputArgument(MatchBatchInput) { matches }: MatchBatchInput,
    @ArgumentsOf(SubmitOptions) options: SubmitOptions,
  ): Promise<{ items: RunView[] }> {
    const batch = { kind: MATCH, listField: 'matches', inputs: matches };
    return { items: await this.runs.submitAll(caller, batch, options) };
  }
}
