import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { AccessGuard } from '../access/access.guard.js';
import { ExperimentsModule } from '../analysis/experiments/experiments.module.js';
import { MegaBotModule } from '../analysis/mega-bot/mega-bot.module.js';
import { SearchesModule } from '../analysis/searches/searches.module.js';
import { LadderModule } from '../competition/ladder/ladder.module.js';
import { LeaguesModule } from '../competition/leagues/leagues.module.js';
import { ClassListsModule } from '../competition/class-lists/class-lists.module.js';
import { RatingsModule } from '../competition/ratings/ratings.module.js';
import { TournamentsModule } from '../competition/tournaments/tournaments.module.js';
import { AbilitiesModule } from '../entrants/abilities/abilities.module.js';
import { BotsModule } from '../entrants/bots/bots.module.js';
import { CatalogueModule } from '../entrants/catalogue/catalogue.module.js';
import { CharactersModule } from '../entrants/characters/characters.module.js';
import { ProgramsModule } from '../entrants/programs/programs.module.js';
import { SavedModule } from '../entrants/saved/saved.module.js';
import { EntrantsModule } from '../entrants/sides/entrants.module.js';
import { TeamsModule } from '../entrants/teams/teams.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { EVENT_SHAPES } from '../matches/replays/event.shapes.js';
import type { Config } from '../platform/config/config.js';
import { ErrorFilter } from '../platform/errors/error.filter.js';
import { graphQlModule } from '../platform/graphql/graphql-module.js';
import { WebhooksModule } from '../runs/webhooks/webhooks.module.js';
import { ENTITIES } from './entities.js';
import { GraphModule } from './graph/graph.module.js';
import { HealthModule } from './health/health.module.js';
import { MetricsModule } from './metrics/metrics.module.js';
import { PlatformModule } from './platform.module.js';
import { RetentionModule } from './retention/retention.module.js';

@Module({})
export class AppModule {
  /** Every service, with no way in: what a worker or a command runs on. */
  static services(config: Config): DynamicModule {
    return {
      module: AppModule,
      imports: [
        PlatformModule.with(config, ENTITIES),
        HealthModule,
        MetricsModule,
        RetentionModule,
        SavedModule,
        CatalogueModule,
        MatchesModule,
        ExperimentsModule,
        SearchesModule,
        TournamentsModule,
        RatingsModule,
        LadderModule,
        LeaguesModule,
        ClassListsModule,
        EntrantsModule,
        ProgramsModule,
        TeamsModule,
        WebhooksModule,
        CharactersModule,
        AbilitiesModule,
        BotsModule,
        MegaBotModule,
      ],
    };
  }

  /** The services behind both APIs. */
  static api(config: Config): DynamicModule {
    const { imports = [] } = AppModule.services(config);
    return {
      module: AppModule,
      imports: [...imports, GraphModule, graphQlModule(EVENT_SHAPES)],
      providers: [
        { provide: APP_GUARD, useClass: AccessGuard },
        { provide: APP_FILTER, useClass: ErrorFilter },
      ],
    };
  }
}
