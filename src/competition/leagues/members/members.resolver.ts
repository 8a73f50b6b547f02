import { ID, Mutation, Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../../platform/caller.js';
import { ArgumentsOf, IdArgument, InputArgument } from '../../../platform/graphql/arguments.js';
import { HEAVY } from '../../../platform/graphql/query-cost.js';
import {
  CurrentCaller,
  CurrentIdentity,
  Needs,
  Public,
  type Identified,
} from '../../../platform/http/caller.decorator.js';
import { PageArguments, type Page } from '../../../platform/paging.js';
import { InvitationView, LeagueView } from '../model/league.shapes.js';
import {
  AddMembersInput,
  AdmissionView,
  JoinCodeArguments,
  JoinInput,
  LeagueStandingPage,
  MEMBER_SUMMARIES,
  MemberArguments,
  MemberPage,
  type LeagueStandingView,
  type MemberView,
} from '../model/member.shapes.js';
import { LeagueStandings } from '../standings/league-standings.service.js';
import { Joining } from './joining.service.js';
import { LeagueMembers } from './league-members.service.js';

@Needs('MANAGE')
@Resolver()
export class MembersResolver {
  constructor(
    private readonly members: LeagueMembers,
    private readonly joining: Joining,
    private readonly standings: LeagueStandings,
  ) {}

  @Public()
  @Mutation(() => AdmissionView, { description: MEMBER_SUMMARIES.join })
  joinLeague(
    @CurrentIdentity() identity: Identified,
    @InputArgument(JoinInput) input: JoinInput,
  ): Promise<AdmissionView> {
    return this.joining.join(identity, input);
  }

  @Public()
  @Query(() => InvitationView, { ...HEAVY, description: MEMBER_SUMMARIES.invitation })
  leagueInvitation(
    @CurrentIdentity() identity: Identified,
    @ArgumentsOf(JoinCodeArguments) { joinCode }: JoinCodeArguments,
  ): Promise<InvitationView> {
    return this.joining.invitation(identity, joinCode);
  }

  @Mutation(() => LeagueView, { description: MEMBER_SUMMARIES.add })
  addLeagueMembers(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
    @InputArgument(AddMembersInput) input: AddMembersInput,
  ): Promise<LeagueView> {
    return this.members.add(caller, id, input);
  }

  @Needs('READ')
  @Query(() => MemberPage, { ...HEAVY, description: MEMBER_SUMMARIES.list })
  leagueMembers(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
    @ArgumentsOf(PageArguments) paging: PageArguments,
  ): Promise<Page<MemberView>> {
    return this.members.list(caller, id, paging);
  }

  @Mutation(() => ID, { description: MEMBER_SUMMARIES.remove })
  removeLeagueMember(
    @CurrentCaller() caller: Caller,
    @ArgumentsOf(MemberArguments) { id, userId }: MemberArguments,
  ): Promise<string> {
    return this.members.remove(caller, id, userId);
  }

  @Needs('READ_LEAGUES')
  @Query(() => LeagueStandingPage, { ...HEAVY, description: MEMBER_SUMMARIES.standings })
  leagueStandings(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
    @ArgumentsOf(PageArguments) paging: PageArguments,
  ): Promise<Page<LeagueStandingView>> {
    return this.standings.list(caller, id, paging);
  }

  @Needs('READ')
  @Query(() => String, { ...HEAVY, description: MEMBER_SUMMARIES.standingsFile })
  async leagueStandingsFile(
    @CurrentCaller() caller: Caller,
    @IdArgument('league') id: string,
  ): Promise<string> {
    return (await this.standings.file(caller, id)).text;
  }
}
