import { Module } from '@nestjs/common';
import { GAMES } from '../../games/registry.js';
import { resourceNames } from '../../platform/resource-names.js';
import { savedApi } from '../saved/saved-api.js';
import { savedController } from '../saved/saved.controller.js';
import { savedResolver } from '../saved/saved.resolver.js';
import { entrantFileController } from '../sheets/entrant-file.controller.js';
import { entrantFileResolver } from '../sheets/entrant-file.resolver.js';
import { SheetFormats } from '../sheets/sheet-format.js';
import { SheetsModule } from '../sheets/sheets.module.js';
import { TeamSheet } from './team-sheet.js';
import { CreateTeamInput, TeamFilter, TeamView, UpdateTeamInput } from './team.shapes.js';
import { TeamsService } from './teams.service.js';

const teams = savedApi({
  names: resourceNames('team'),
  service: TeamsService,
  view: TeamView,
  createInput: CreateTeamInput,
  updateInput: UpdateTeamInput,
  filter: TeamFilter,
});

const gameOf = (team: TeamView): string => team.game;

@Module({
  imports: [SheetsModule],
  controllers: [savedController(teams), entrantFileController(teams, gameOf)],
  providers: [TeamsService, savedResolver(teams), entrantFileResolver(teams, gameOf)],
  exports: [TeamsService],
})
export class TeamsModule {
  constructor(formats: SheetFormats, service: TeamsService) {
    for (const game of GAMES) {
      if (game.team) formats.register(new TeamSheet(game, service));
    }
  }
}
