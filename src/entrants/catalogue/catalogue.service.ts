import { Injectable } from '@nestjs/common';
import type { Choices } from '../../engine/game-support.js';
import type { Game } from '../../engine/game.js';
import { PLAYBOOKS, playbooksOf } from '../../engine/playbooks.js';
import { programGuide, type ProgramGuide } from '../../engine/programs/guide.js';
import { findGame, GAMES } from '../../games/registry.js';
import { DomainError, notFound } from '../../platform/errors/domain-error.js';
import { pageInMemory, pageOf, type Page, type PageArguments } from '../../platform/paging.js';
import { GameView, type GameTermView } from './game.shapes.js';

export const GamePage = pageOf('Game', GameView);
export const GAMES_SUMMARY =
  'Lists the games, each with its rules, their defaults and their bounds.';

@Injectable()
export class CatalogueService {
  private readonly games = GAMES.map(describeGame);

  list(paging: PageArguments): Page<GameView> {
    return pageInMemory(this.games, paging);
  }

  programGuide(id: string): ProgramGuide {
    const game = findGame(id);
    if (!game) throw notFound('game', id);
    if (!game.seam) throw new DomainError('NOT_FOUND', `${game.title} takes no programs.`);
    return programGuide(game);
  }
}

function describeGame(game: Game): GameView {
  const { id, title, description, rulesVersion, eventTypes, catalogue = {} } = game;
  const playbooks: string[] = playbooksOf(game);
  return {
    id,
    title,
    description,
    rulesVersion,
    rules: Object.entries(game.fields.rules).map(([name, field]) => ({
      name,
      description: field.description,
      type: field.list ? 'list' : field.type,
      default: field.default ?? null,
      min: field.type === 'text' ? null : (field.min ?? null),
      max: field.type === 'text' ? null : (field.max ?? null),
    })),
    leagueRules: game.league.rules,
    playbooks: listChoices({ ...PLAYBOOKS, ...catalogue.playbooks }).filter(({ name }) =>
      playbooks.includes(name),
    ),
    roles: listChoices(catalogue.roles),
    tactics: listChoices(catalogue.tactics),
    classes: listChoices(catalogue.classes),
    abilities: listChoices(catalogue.abilities),
    abilityTerms: listChoices(catalogue.abilityTerms),
    attributes: catalogue.attributes ?? [],
    eventTypes,
  };
}

function listChoices(choices: Choices = {}): GameTermView[] {
  return Object.entries(choices).map(([name, { description, details = null }]) => ({
    name,
    description,
    details,
  }));
}
