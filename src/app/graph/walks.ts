// Every field that leads from one feature's object to another's. REST has the ids and the filters
// that these follow.
import type { Type } from '@nestjs/common';
import { PublicUserView, UserView } from '../../access/users/user.shapes.js';
import { EXPERIMENT_NAMES, ExperimentView } from '../../analysis/experiments/experiment.shapes.js';
import { SEARCH_NAMES, SearchView } from '../../analysis/searches/search-result.shapes.js';
import { EntryView } from '../../competition/leagues/model/entry.shapes.js';
import { LeagueView } from '../../competition/leagues/model/league.shapes.js';
import { LeaderboardEntryView, RatingView } from '../../competition/ratings/leaderboard.shapes.js';
import { TournamentEntrantView } from '../../competition/tournaments/pairing.shapes.js';
import {
  TOURNAMENT_NAMES,
  TournamentView,
} from '../../competition/tournaments/tournament.shapes.js';
import { AbilitiesService } from '../../entrants/abilities/abilities.service.js';
import { AbilityView } from '../../entrants/abilities/ability.shapes.js';
import { BotView } from '../../entrants/bots/bot.shapes.js';
import { BotsService } from '../../entrants/bots/bots.service.js';
import { ChassisView, WeaponView } from '../../entrants/bots/part.shapes.js';
import { ChassisService, WeaponsService } from '../../entrants/bots/parts.service.js';
import { CharacterClassesService } from '../../entrants/characters/character-classes.service.js';
import { CharacterClassView, CharacterView } from '../../entrants/characters/character.shapes.js';
import { CharactersService } from '../../entrants/characters/characters.service.js';
import { ProgramSummaryView } from '../../entrants/programs/program.shapes.js';
import { ProgramsService } from '../../entrants/programs/programs.service.js';
import { TeamView } from '../../entrants/teams/team.shapes.js';
import { TeamsService } from '../../entrants/teams/teams.service.js';
import { GAMES } from '../../games/registry.js';
import { MATCH_NAMES, MatchSideView, MatchView } from '../../matches/playing/match.shapes.js';
import { PageArguments, pageOf } from '../../platform/paging.js';
import { resourceNames, type ResourceNames } from '../../platform/resource-names.js';
import { Arguments, given, type ShapeClass } from '../../platform/shapes/shape.js';
import { RunFilter, RunView } from '../../runs/life-cycle/model/run.shapes.js';
import type { SavedKind } from './graph.service.js';
import { walksFrom, type Walk } from './walk.resolver.js';

interface Kind {
  names: ResourceNames;
  view: ShapeClass;
}
type Saved = Kind & { service: SavedKind };
type WithId = { id: string };

const MATCHES: Kind = { names: MATCH_NAMES, view: MatchView };
const RUN_KINDS: Kind[] = [
  MATCHES,
  { names: EXPERIMENT_NAMES, view: ExperimentView },
  { names: SEARCH_NAMES, view: SearchView },
  { names: TOURNAMENT_NAMES, view: TournamentView },
];

const BOTS: Saved = { names: resourceNames('bot'), view: BotView, service: BotsService };
const TEAMS: Saved = { names: resourceNames('team'), view: TeamView, service: TeamsService };
const SAVED_KINDS: Saved[] = [
  BOTS,
  TEAMS,
  { names: resourceNames('character'), view: CharacterView, service: CharactersService },
  {
    names: resourceNames('character class', 'character classes'),
    view: CharacterClassView,
    service: CharacterClassesService,
  },
  { names: resourceNames('ability', 'abilities'), view: AbilityView, service: AbilitiesService },
  { names: resourceNames('chassis', 'chassis'), view: ChassisView, service: ChassisService },
  { names: resourceNames('weapon'), view: WeaponView, service: WeaponsService },
  { names: resourceNames('program'), view: ProgramSummaryView, service: ProgramsService },
];

const GAME_OF_BOTS = GAMES.find(({ savedIn }) => savedIn === 'bots')!.id;

const { game, status, createdAfter, createdBefore } = RunFilter.fields;

@Arguments()
class NestedRunFilter extends given({
  ...PageArguments.fields,
  game,
  status,
  createdAfter,
  createdBefore,
}) {}

function toRuns(
  { names, view }: Kind,
  by: 'entrant' | 'ownerId' | 'userId' | 'leagueId' | 'entryId',
  which: string,
  name = names.listField,
): Walk<WithId, NestedRunFilter> {
  return {
    name,
    description: `The ${names.plural} ${which}, of those that you may see. Newest first.`,
    to: pageOf(names.type, view),
    need: 'READ_RUNS',
    filter: NestedRunFilter,
    resolve: (graph, caller, { id }, filter) =>
      graph.runPage(caller, names.noun, { ...filter, [by]: id }),
  };
}

function toOwned({ names, view, service }: Saved): Walk<WithId, PageArguments> {
  return {
    name: names.listField,
    description: `Its ${names.plural}, newest first. Null if you may not read saved things.`,
    to: pageOf(names.type, view),
    need: 'READ_SAVED',
    filter: PageArguments,
    resolve: (graph, caller, { id }, paging) =>
      graph.savedPage(caller, service, { ...paging, ownerId: id }),
  };
}

function toSaved({ names, view, service }: Saved): Walk<{ id: string | null }> {
  return {
    name: names.field,
    description: `The saved ${names.noun} as it is now. Null if it is none, is deleted, or you may not read saved things.`,
    to: view,
    need: 'READ_SAVED',
    resolve: (graph, caller, { id }) => graph.saved(caller, service, id),
  };
}

const TO_RATING: Walk<WithId & { game?: string }> = {
  name: 'rating',
  description: 'Its rating on the leaderboard. Null until it has played a rated match.',
  to: RatingView,
  need: 'READ_SAVED',
  resolve: (graph, caller, { id, game = GAME_OF_BOTS }) => graph.rating(caller, game, id),
};

const TO_SIDES_OWNER: Walk<{ id: string | null; userId?: string | null }> = {
  name: 'owner',
  description: 'The user whose league entry it is, or whose saved team or bot.',
  to: PublicUserView,
  need: 'READ_RUNS',
  async resolve(graph, caller, { id, userId }) {
    if (userId) return graph.user(caller, userId);
    const [bot, team] = await Promise.all(
      [BOTS, TEAMS].map(({ service }) => graph.saved(caller, service, id)),
    );
    return (bot ?? team)?.owner ?? null;
  },
};

const TO_SUBMITTER: Walk<RunView> = {
  name: 'owner',
  description: 'The user that submitted it, if one did. Null for a link to a run.',
  to: PublicUserView,
  need: 'READ_RUNS',
  resolve: (graph, caller, { ownerId }) => graph.user(caller, ownerId),
};

const TO_LEAGUE: Walk<RunView> = {
  name: 'league',
  description: 'The league that it is played in, if you may read that.',
  to: LeagueView,
  need: 'READ_LEAGUES',
  resolve: (graph, caller, { leagueId }) => graph.league(caller, leagueId),
};

const TO_FINAL: Walk<LeagueView> = {
  name: 'final',
  description: 'The tournament that ends it, once that has begun.',
  to: TournamentView,
  need: 'READ_RUNS',
  resolve: (graph, caller, { finalId }) => graph.run(caller, TOURNAMENT_NAMES.noun, finalId),
};

export const WALK_RESOLVERS: Type[] = [
  ...walksFrom<WithId>([BotView, TeamView], TO_RATING),
  ...walksFrom<WithId>(
    [BotView, TeamView, CharacterView],
    toRuns(MATCHES, 'entrant', 'that it played'),
  ),
  ...walksFrom<{ id: string | null }>(
    [MatchSideView, TournamentEntrantView, LeaderboardEntryView],
    toSaved(BOTS),
    toSaved(TEAMS),
  ),
  ...walksFrom<{ id: string | null }>([MatchSideView, TournamentEntrantView], TO_SIDES_OWNER),
  ...walksFrom<RunView>(
    [RunView, MatchView, ExperimentView, SearchView, TournamentView],
    TO_SUBMITTER,
    TO_LEAGUE,
  ),
  ...walksFrom([LeagueView], toRuns(MATCHES, 'leagueId', 'that are played in it'), TO_FINAL),
  ...walksFrom([EntryView], toRuns(MATCHES, 'entryId', 'that are in its record')),
  ...walksFrom<WithId>(
    [UserView, PublicUserView],
    ...SAVED_KINDS.map(toOwned),
    ...RUN_KINDS.map((kind) => toRuns(kind, 'ownerId', 'that it submitted')),
    toRuns(MATCHES, 'userId', "that its leagues' entries played", 'leagueMatches'),
  ),
];
