import { Module } from '@nestjs/common';
import { resourceNames } from '../platform/resource-names.js';
import { savedApi } from '../saved/saved-api.js';
import { savedController } from '../saved/saved.controller.js';
import { savedResolver } from '../saved/saved.resolver.js';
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

@Module({
  controllers: [savedController(teams)],
  providers: [TeamsService, savedResolver(teams)],
})
export class TeamsModule {}
