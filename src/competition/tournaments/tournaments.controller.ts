import { Get, Param, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { sendSheet } from '../../entrants/sheets/write-sheet.js';
import type { Caller } from '../../platform/caller.js';
import { CurrentCaller, Needs } from '../../platform/http/caller.decorator.js';
import { Answers, AnswersWith, Resource } from '../../platform/http/routes.js';
import type { Page } from '../../platform/paging.js';
import { PairingPage, type PairingView } from './pairing.shapes.js';
import { PairingFilter, TOURNAMENT_NAMES, TOURNAMENT_SUMMARIES } from './tournament.shapes.js';
import { TournamentsService } from './tournaments.service.js';

@Needs('READ_RUNS')
@Resource(TOURNAMENT_NAMES.path, TOURNAMENT_NAMES.heading)
export class TournamentsController {
  constructor(private readonly tournaments: TournamentsService) {}

  @Get(':id/pairings')
  @Answers('listTournamentPairings', TOURNAMENT_SUMMARIES.pairings, PairingPage)
  pairings(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Query() filter: PairingFilter,
  ): Promise<Page<PairingView>> {
    return this.tournaments.pairings(caller, id, filter);
  }

  @Get(':id/standings/file')
  @AnswersWith('getTournamentStandingsFile', TOURNAMENT_SUMMARIES.standingsFile, 'text/csv')
  async standingsFile(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Res() response: Response,
  ): Promise<void> {
    const { name, text } = await this.tournaments.standingsFile(caller, id);
    sendSheet(response, name, text);
  }

  @Get(':id/results/file')
  @AnswersWith('getTournamentResultsFile', TOURNAMENT_SUMMARIES.resultsFile, 'text/csv')
  async resultsFile(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Res() response: Response,
  ): Promise<void> {
    const { name, text } = await this.tournaments.resultsFile(caller, id);
    sendSheet(response, name, text);
  }
}
