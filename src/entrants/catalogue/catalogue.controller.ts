import { Get, Param, Query } from '@nestjs/common';
import { Needs } from '../../platform/http/caller.decorator.js';
import { Answers, Resource } from '../../platform/http/routes.js';
import { PageArguments, type Page } from '../../platform/paging.js';
import { CatalogueService, GamePage, GAMES_SUMMARY } from './catalogue.service.js';
import type { GameView } from './game.shapes.js';
import { GUIDE_SUMMARY, ProgramGuideView } from './program-guide.shapes.js';

@Needs('ANY_KEY')
@Resource('games', 'Games')
export class CatalogueController {
  constructor(private readonly catalogue: CatalogueService) {}

  @Get()
  @Answers('listGames', GAMES_SUMMARY, GamePage)
  list(@Query() paging: PageArguments): Page<GameView> {
    return this.catalogue.list(paging);
  }

  @Get(':id/program-guide')
  @Answers('getProgramGuide', GUIDE_SUMMARY, ProgramGuideView)
  programGuide(@Param('id') id: string): ProgramGuideView {
    return this.catalogue.programGuide(id);
  }
}
