import { Injectable } from '@nestjs/common';
import { GAME_APIS } from '../../games/api-registry.js';
import type { GameApi } from '../../games/game-api.js';
import { eventTypesOf } from '../../matches/replays/event-registry.js';
import { pageInMemory, pageOf, type Page, type PageArguments } from '../../platform/paging.js';
import { fieldsOf } from '../../platform/shapes/field.js';
import { GameView } from './game.shapes.js';

export const GamePage = pageOf('Game', GameView);
export const GAMES_SUMMARY =
  'Lists the games, each with its rules, their defaults and their bounds.';

@Injectable()
export class CatalogueService {
  private readonly games = GAME_APIS.map(describeGame);

  list(paging: PageArguments): Page<GameView> {
    return pageInMemory(this.games, paging);
  }
}

function describeGame(game: GameApi): GameView {
  const {
    roles = [],
    tactics = [],
    classes = [],
    abilities = [],
    attributes = [],
  } = game.catalogue;
  return {
    id: game.engine.id,
    title: game.title,
    description: game.description,
    rulesVersion: game.engine.rulesVersion,
    rules: [...fieldsOf(game.rulesInput)].map(([name, field]) => ({
      name,
      description: field.description,
      type: field.list ? 'list' : field.type,
      default: field.default ?? null,
      min: field.type === 'text' ? null : (field.min ?? null),
      max: field.type === 'text' ? null : (field.max ?? null),
    })),
    roles,
    tactics,
    classes,
    abilities,
    attributes,
    eventTypes: eventTypesOf(game),
  };
}
