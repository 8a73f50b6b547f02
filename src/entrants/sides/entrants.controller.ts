import { Body, Post } from '@nestjs/common';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../platform/http/routes.js';
import {
  ENTRANT_SUMMARIES,
  EntrantValidationView,
  RandomEntrantInput,
  RandomEntrantView,
  ValidateEntrantInput,
} from './entrant.shapes.js';
import { EntrantsService } from './entrants.service.js';

@Needs('ANY_KEY')
@Resource('entrants', 'Entrants')
export class EntrantsController {
  constructor(private readonly entrants: EntrantsService) {}

  @Post('random')
  @Answers('randomEntrant', ENTRANT_SUMMARIES.random, RandomEntrantView)
  random(
    @CurrentCaller() caller: Caller,
    @Body() input: RandomEntrantInput,
  ): Promise<RandomEntrantView> {
    return this.entrants.random(caller, input);
  }

  @Post('validate')
  @Answers('validateEntrant', ENTRANT_SUMMARIES.validate, EntrantValidationView)
  validate(
    @CurrentCaller() caller: Caller,
    @Body() input: ValidateEntrantInput,
  ): Promise<EntrantValidationView> {
    return this.entrants.validate(caller, input);
  }
}
