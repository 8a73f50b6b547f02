import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { AccessGuard } from '../access/access.guard.js';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { EntrantsModule } from '../entrants/entrants.module.js';
import { ExperimentsModule } from '../experiments/experiments.module.js';
import { GAME_APIS } from '../games/api-registry.js';
import { MatchesModule } from '../matches/matches.module.js';
import { MetricsModule } from '../metrics/metrics.module.js';
import type { Config } from '../platform/config/config.js';
import { ErrorFilter } from '../platform/errors/error.filter.js';
import { graphQlModule } from '../platform/graphql/graphql-module.js';
import { PlatformModule } from '../platform/platform.module.js';
import { RatingsModule } from '../ratings/ratings.module.js';
import { EVENT_SHAPES } from '../replays/event-registry.js';
import { RetentionModule } from '../retention/retention.module.js';
import { SavedModule } from '../saved/saved.module.js';
import { SearchesModule } from '../searches/searches.module.js';
import { TeamsModule } from '../teams/teams.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { WebhooksModule } from '../webhooks/webhooks.module.js';
import { ENTITIES } from './entities.js';

@Module({})
export class AppModule {
  /** Every service, with no way in: what a worker or a command runs on. */
  static services(config: Config): DynamicModule {
    return {
      module: AppModule,
      imports: [
        PlatformModule.with(config, ENTITIES),
        MetricsModule,
        RetentionModule,
        SavedModule,
        CatalogueModule,
        MatchesModule,
        ExperimentsModule,
        SearchesModule,
        TournamentsModule,
        RatingsModule,
        EntrantsModule,
        TeamsModule,
        WebhooksModule,
        ...GAME_APIS.flatMap((game) => game.module ?? []),
      ],
    };
  }

  /** The services behind both APIs. */
  static api(config: Config): DynamicModule {
    const { imports = [] } = AppModule.services(config);
    return {
      module: AppModule,
      imports: [...imports, graphQlModule(EVENT_SHAPES)],
      providers: [
        { provide: APP_GUARD, useClass: AccessGuard },
        { provide: APP_FILTER, useClass: ErrorFilter },
      ],
    };
  }
}
