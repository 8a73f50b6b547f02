import { Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { CALLER_SUMMARY, CallerView, viewOfCaller } from './caller.shapes.js';

@Needs('READ_RUNS')
@Resolver()
export class CallerResolver {
  @Query(() => CallerView, { description: CALLER_SUMMARY })
  caller(@CurrentCaller() caller: Caller): CallerView {
    return viewOfCaller(caller);
  }
}
