import { Query, Resolver } from '@nestjs/graphql';
import { ArgumentsOf, IdArgument } from '../../platform/graphql/arguments.js';
import { Needs } from '../../platform/http/caller.decorator.js';
import { PageArguments, type Page } from '../../platform/paging.js';
import { CatalogueService, GamePage, GAMES_SUMMARY } from './catalogue.service.js';
import type { GameView } from './game.shapes.js';
import { GUIDE_SUMMARY, ProgramGuideView } from './program-guide.shapes.js';

@Needs('ANY_KEY')
@Resolver()
export class CatalogueResolver {
  constructor(private readonly catalogue: CatalogueService) {}

  @Query(() => GamePage, { description: GAMES_SUMMARY })
  games(@ArgumentsOf(PageArguments) paging: PageArguments): Page<GameView> {
    return this.catalogue.list(paging);
  }

  @Query(() => ProgramGuideView, { description: GUIDE_SUMMARY })
  programGuide(@IdArgument('game') id: string): ProgramGuideView {
    return this.catalogue.programGuide(id);
  }
}
