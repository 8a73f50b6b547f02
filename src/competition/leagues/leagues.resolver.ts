import { ID, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../platform/caller.js';
import { ArgumentsOf, IdArgument, InputArgument } from '../../platform/graphql/arguments.js';
import { HEAVY } from '../../platform/graphql/query-cost.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import type { Page } from '../../platform/paging.js';
import { LeagueDeletion } from './closing/league-deletion.js';
import { LeaguesService } from './leagues.service.js';
import {
  CreateLeagueInput,
  LEAGUE_SUMMARIES,
  LeagueFilter,
  LeaguePage,
  LeagueShareView,
  LeagueSharingView,
  LeagueView,
  UpdateLeagueInput,
} from './model/league.shapes.js';
import { LeagueLinks } from './sharing/league-links.service.js';

@Needs('MANAGE')
@Resolver()
export class LeaguesResolver {
  constructor(
    private readonly service: LeaguesService,
    private readonly deletion: LeagueDeletion,
    private readonly links: LeagueLinks,
  ) {}

  @Mutation(() => LeagueView, { description: LEAGUE_SUMMARIES.create })
  createLeague(
    @CurrentCaller() caller: Caller,
    @InputArgument(CreateLeagueInput) input: CreateLeagueInput,
  ): Promise<LeagueView> {
    return this.service.create(caller, input);
  }

  @Needs('READ_LEAGUES')
  @Query(() => LeaguePage, { ...HEAVY, description: LEAGUE_SUMMARIES.list })
  leagues(
    @CurrentCaller() caller: Caller,
    @ArgumentsOf(LeagueFilter) filter: LeagueFilter,
  ): Promise<Page<LeagueView>> {
    return this.service.list(caller, filter);
  }

  @Needs('READ_LEAGUES')
  @Query(() => LeagueView, { ...HEAVY, description: LEAGUE_SUMMARIES.get })
  league(@CurrentCaller() caller: Caller, @IdArgument('league') id: string): Promise<LeagueView> {
    return this.service.get(caller, id);
  }

  @Mutation(() => LeagueView, { description: LEAGUE_SUMMARIES.update })
  updateLeague(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
    @InputArgument(UpdateLeagueInput) input: UpdateLeagueInput,
  ): Promise<LeagueView> {
    return this.service.update(caller, id, input);
  }

  @Mutation(() => ID, { description: LEAGUE_SUMMARIES.delete })
  deleteLeague(@CurrentCaller() caller: Caller, @IdArgument('league') id: string): Promise<string> {
    return this.deletion.delete(caller, id);
  }

  @Mutation(() => LeagueView, { description: LEAGUE_SUMMARIES.close })
  closeLeague(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
  ): Promise<LeagueView> {
    return this.service.close(caller, id);
  }

  @Mutation(() => LeagueView, { description: LEAGUE_SUMMARIES.replaceJoinCode })
  replaceLeagueJoinCode(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
  ): Promise<LeagueView> {
    return this.service.replaceJoinCode(caller, id);
  }

  @Mutation(() => LeagueView, { description: LEAGUE_SUMMARIES.revokeJoinCode })
  revokeLeagueJoinCode(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
  ): Promise<LeagueView> {
    return this.service.revokeJoinCode(caller, id);
  }

  @Mutation(() => LeagueShareView, { description: LEAGUE_SUMMARIES.share })
  shareLeague(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
  ): Promise<LeagueShareView> {
    return this.links.share(caller, id);
  }

  @Query(() => LeagueSharingView, { description: LEAGUE_SUMMARIES.sharing })
  leagueSharing(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
  ): Promise<LeagueSharingView> {
    return this.links.sharing(caller, id);
  }

  @Mutation(() => ID, { description: LEAGUE_SUMMARIES.unshare })
  unshareLeague(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
  ): Promise<string> {
    return this.links.unshare(caller, id);
  }
}
