import { Get } from '@nestjs/common';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../platform/http/routes.js';
import { CALLER_SUMMARY, CallerView, viewOfCaller } from './caller.shapes.js';

/** Every kind of credential meets this need. */
@Needs('READ_RUNS')
@Resource('caller', 'Access')
export class CallerController {
  @Get()
  @Answers('getCaller', CALLER_SUMMARY, CallerView)
  get(@CurrentCaller() caller: Caller): CallerView {
    return viewOfCaller(caller);
  }
}
