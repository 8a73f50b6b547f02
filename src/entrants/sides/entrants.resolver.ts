import { Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { InputArgument } from '../../platform/graphql/arguments.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import {
  ENTRANT_SUMMARIES,
  EntrantValidationView,
  RandomEntrantInput,
  RandomEntrantView,
  ValidateEntrantInput,
} from './entrant.shapes.js';
import { EntrantsService } from './entrants.service.js';

@Needs('ANY_KEY')
@Resolver()
export class EntrantsResolver {
  constructor(private readonly entrants: EntrantsService) {}

  @Query(() => RandomEntrantView, { description: ENTRANT_SUMMARIES.random })
  randomEntrant(
    @CurrentCaller() caller: Caller,
    @InputArgument(RandomEntrantInput) input: RandomEntrantInput,
  ): Promise<RandomEntrantView> {
    return this.entrants.random(caller, input);
  }

  @Query(() => EntrantValidationView, { description: ENTRANT_SUMMARIES.validate })
  validateEntrant(
    @CurrentCaller() caller: Caller,
    @InputArgument(ValidateEntrantInput) input: ValidateEntrantInput,
  ): Promise<EntrantValidationView> {
    return this.entrants.validate(caller, input);
  }
}
