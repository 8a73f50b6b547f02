import { Query, Resolver } from '@nestjs/graphql';
import { ArgumentsOf } from '../../platform/graphql/arguments.js';
import { Needs } from '../../platform/http/caller.decorator.js';
import { PageArguments, type Page } from '../../platform/paging.js';
import { CatalogueService, GamePage, GAMES_SUMMARY } from './catalogue.service.js';
import type { GameView } from './game.shapes.js';

@Needs('ANY_KEY')
@Resolver()
export class CatalogueResolver {
  constructor(private readonly catalogue: CatalogueService) {}

  @Query(() => GamePage, { description: GAMES_SUMMARY })
  games(@ArgumentsOf(PageArguments) paging: PageArguments): Page<GameView> {
    return this.catalogue.list(paging);
  }
}
