import { Module } from '@nestjs/common';
import { runApi } from '../../runs/life-cycle/api/run-api.js';
import { runKindModule } from '../../runs/run-kind.module.js';
import { RatingsModule } from '../ratings/ratings.module.js';
import { TournamentKind } from './tournament-kind.js';
import { TOURNAMENT_NAMES, TournamentInput, TournamentView } from './tournament.shapes.js';
import { TournamentsController } from './tournaments.controller.js';
import { TournamentsResolver } from './tournaments.resolver.js';
import { TournamentsService } from './tournaments.service.js';

@Module(
  runKindModule(runApi(TOURNAMENT_NAMES, TournamentView, TournamentInput), {
    imports: [RatingsModule],
    controllers: [TournamentsController],
    providers: [TournamentKind, TournamentsService, TournamentsResolver],
  }),
)
export class TournamentsModule {}
