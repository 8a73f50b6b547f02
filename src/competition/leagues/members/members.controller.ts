import { Body, Delete, Get, Param, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { sendSheet } from '../../../entrants/sheets/write-sheet.js';
import type { Caller } from '../../../platform/caller.js';
import {
  CurrentCaller,
  CurrentIdentity,
  Needs,
  Public,
  type Identified,
} from '../../../platform/http/caller.decorator.js';
import { Answers, AnswersWith, Resource } from '../../../platform/http/routes.js';
import { PageArguments, type Page } from '../../../platform/paging.js';
import { InvitationView, LeagueView } from '../model/league.shapes.js';
import {
  AddMembersInput,
  AdmissionView,
  JoinInput,
  LeagueStandingPage,
  MEMBER_SUMMARIES,
  MemberPage,
  type LeagueStandingView,
  type MemberView,
} from '../model/member.shapes.js';
import { LeagueStandings } from '../standings/league-standings.service.js';
import { Joining } from './joining.service.js';
import { LeagueMembers } from './league-members.service.js';

@Needs('MANAGE')
@Resource('leagues', 'Leagues')
export class MembersController {
  constructor(
    private readonly members: LeagueMembers,
    private readonly joining: Joining,
    private readonly standings: LeagueStandings,
  ) {}

  @Public()
  @Post('join')
  @Answers('joinLeague', MEMBER_SUMMARIES.join, AdmissionView, 201)
  join(@CurrentIdentity() identity: Identified, @Body() input: JoinInput): Promise<AdmissionView> {
    return this.joining.join(identity, input);
  }

  @Post(':id/members')
  @Answers('addLeagueMembers', MEMBER_SUMMARIES.add, LeagueView)
  add(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body() input: AddMembersInput,
  ): Promise<LeagueView> {
    return this.members.add(caller, id, input);
  }

  @Needs('READ')
  @Get(':id/members')
  @Answers('listLeagueMembers', MEMBER_SUMMARIES.list, MemberPage)
  list(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Query() paging: PageArguments,
  ): Promise<Page<MemberView>> {
    return this.members.list(caller, id, paging);
  }

  @Delete(':id/members/:userId')
  @Answers('removeLeagueMember', MEMBER_SUMMARIES.remove, null)
  async remove(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Param('userId') userId: string,
  ): Promise<void> {
    await this.members.remove(caller, id, userId);
  }

  @Needs('READ_LEAGUES')
  @Get(':id/standings')
  @Answers('listLeagueStandings', MEMBER_SUMMARIES.standings, LeagueStandingPage)
  listStandings(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Query() paging: PageArguments,
  ): Promise<Page<LeagueStandingView>> {
    return this.standings.list(caller, id, paging);
  }

  @Needs('READ')
  @Get(':id/standings/file')
  @AnswersWith('getLeagueStandingsFile', MEMBER_SUMMARIES.standingsFile, 'text/csv')
  async standingsFile(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Res() response: Response,
  ): Promise<void> {
    const { name, text } = await this.standings.file(caller, id);
    sendSheet(response, name, text);
  }
}

@Public()
@Resource('join-codes', 'Leagues')
export class JoinCodesController {
  constructor(private readonly joining: Joining) {}

  @Get(':joinCode')
  @Answers('getLeagueInvitation', MEMBER_SUMMARIES.invitation, InvitationView)
  invitation(
    @CurrentIdentity() identity: Identified,
    @Param('joinCode') joinCode: string,
  ): Promise<InvitationView> {
    return this.joining.invitation(identity, joinCode);
  }
}
