import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { ArgumentsOf } from '../../platform/graphql/arguments.js';
import { HEAVY } from '../../platform/graphql/query-cost.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import type { Page } from '../../platform/paging.js';
import { PairingPage, type PairingView } from './pairing.shapes.js';
import { PairingFilter, TOURNAMENT_SUMMARIES, TournamentView } from './tournament.shapes.js';
import { TournamentsService } from './tournaments.service.js';

/** It reads up to 10,000 matches, so one query may ask for only a few. */
const RESULTS_FILE_COST = 40 * HEAVY.complexity;

@Needs('READ_RUNS')
@Resolver(() => TournamentView)
export class TournamentsResolver {
  constructor(private readonly tournaments: TournamentsService) {}

  @ResolveField(() => PairingPage, { description: TOURNAMENT_SUMMARIES.pairings, ...HEAVY })
  pairings(
    @CurrentCaller() caller: Caller,
    @Parent() { id }: TournamentView,
    @ArgumentsOf(PairingFilter) filter: PairingFilter,
  ): Promise<Page<PairingView>> {
    return this.tournaments.pairings(caller, id, filter);
  }

  @ResolveField(() => String, { description: TOURNAMENT_SUMMARIES.standingsFile, ...HEAVY })
  async standingsFile(
    @CurrentCaller() caller: Caller,
    @Parent() { id }: TournamentView,
  ): Promise<string> {
    return (await this.tournaments.standingsFile(caller, id)).text;
  }

  @ResolveField(() => String, {
    description: TOURNAMENT_SUMMARIES.resultsFile,
    complexity: RESULTS_FILE_COST,
  })
  async resultsFile(
    @CurrentCaller() caller: Caller,
    @Parent() { id }: TournamentView,
  ): Promise<string> {
    return (await this.tournaments.resultsFile(caller, id)).text;
  }
}
