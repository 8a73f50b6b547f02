import { Body, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../platform/http/routes.js';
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
@Resource('leagues', 'Leagues')
export class LeaguesController {
  constructor(
    private readonly service: LeaguesService,
    private readonly deletion: LeagueDeletion,
    private readonly links: LeagueLinks,
  ) {}

  @Post()
  @Answers('createLeague', LEAGUE_SUMMARIES.create, LeagueView, 201)
  create(@CurrentCaller() caller: Caller, @Body() input: CreateLeagueInput): Promise<LeagueView> {
    return this.service.create(caller, input);
  }

  @Needs('READ_LEAGUES')
  @Get()
  @Answers('listLeagues', LEAGUE_SUMMARIES.list, LeaguePage)
  list(@CurrentCaller() caller: Caller, @Query() filter: LeagueFilter): Promise<Page<LeagueView>> {
    return this.service.list(caller, filter);
  }

  @Needs('READ_LEAGUES')
  @Get(':id')
  @Answers('getLeague', LEAGUE_SUMMARIES.get, LeagueView)
  get(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<LeagueView> {
    return this.service.get(caller, id);
  }

  @Patch(':id')
  @Answers('updateLeague', LEAGUE_SUMMARIES.update, LeagueView)
  update(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body() input: UpdateLeagueInput,
  ): Promise<LeagueView> {
    return this.service.update(caller, id, input);
  }

  @Delete(':id')
  @Answers('deleteLeague', LEAGUE_SUMMARIES.delete, null)
  async delete(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<void> {
    await this.deletion.delete(caller, id);
  }

  @Post(':id/close')
  @Answers('closeLeague', LEAGUE_SUMMARIES.close, LeagueView)
  close(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<LeagueView> {
    return this.service.close(caller, id);
  }

  @Post(':id/join-code')
  @Answers('replaceLeagueJoinCode', LEAGUE_SUMMARIES.replaceJoinCode, LeagueView)
  replaceJoinCode(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<LeagueView> {
    return this.service.replaceJoinCode(caller, id);
  }

  @Delete(':id/join-code')
  @Answers('revokeLeagueJoinCode', LEAGUE_SUMMARIES.revokeJoinCode, LeagueView)
  revokeJoinCode(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<LeagueView> {
    return this.service.revokeJoinCode(caller, id);
  }

  @Post(':id/share')
  @Answers('shareLeague', LEAGUE_SUMMARIES.share, LeagueShareView, 201)
  share(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<LeagueShareView> {
    return this.links.share(caller, id);
  }

  @Get(':id/share')
  @Answers('getLeagueSharing', LEAGUE_SUMMARIES.sharing, LeagueSharingView)
  sharing(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<LeagueSharingView> {
    return this.links.sharing(caller, id);
  }

  @Delete(':id/share')
  @Answers('unshareLeague', LEAGUE_SUMMARIES.unshare, null)
  async unshare(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<void> {
    await this.links.unshare(caller, id);
  }
}
