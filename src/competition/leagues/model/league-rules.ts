// A league's rules are fixed when it is made, along with the saved things that they name.
import { drawRoster, type Contest, type StoredEntrant } from '../../../engine/entry/enter.js';
import {
  nothingSaved,
  type SavedLookup,
  type SavedRow,
  type Table,
} from '../../../engine/entry/saved.js';
import { requirePlaybook } from '../../../engine/playbooks.js';
import { chosenGame, findGame, readContest, type PerGame } from '../../../games/registry.js';
import type { MatchTerms } from '../../../matches/playing/stakes.js';
import type { LeagueEntity, LeaguePlaybook } from './league.entity.js';

type LeagueRules = Pick<LeagueEntity, 'game' | 'rules' | 'pinned'>;

/** Lays the given rules over the game's fair ones, and refuses those that no side could meet. */
export function fixRules(
  input: PerGame<{ rules?: object; playbook?: LeaguePlaybook }>,
  lookup: SavedLookup,
): Promise<LeagueRules & { playbook: LeaguePlaybook }> {
  const { game, value } = chosenGame(input);
  const rules = { ...game.league.rules, ...value.rules };
  const pinned: LeagueRules['pinned'] = {};
  const pinning: SavedLookup = {
    ...lookup,
    async find<Row extends SavedRow>(table: Table<Row>, id: string) {
      const row = await lookup.find(table, id);
      if (row) pinned[pinKey(table, id)] = row;
      return row;
    },
  };
  return readContest({ [game.id]: { rules } }, pinning, (contest) => {
    drawRoster(contest, 'league', 'home', null);
    const playbook = value.playbook === 'ANY' ? 'ANY' : requirePlaybook(game, value.playbook);
    return Promise.resolve({ game: game.id, rules, pinned, playbook });
  });
}

/** What the rules name is found as it was pinned, whoever asks and whatever has become of it. */
export async function contestOf(
  { game: gameId, rules, pinned }: LeagueRules,
  others: SavedLookup = nothingSaved('A league'),
): Promise<Contest> {
  const game = findGame(gameId)!;
  const lookup: SavedLookup = {
    ...others,
    find: async <Row extends SavedRow>(table: Table<Row>, id: string) =>
      (pinned[pinKey(table, id)] as Row | undefined) ?? others.find(table, id),
  };
  return { game, lookup, terms: await game.recruiter.terms(rules, lookup) };
}

/** What accepted entries meet under. Their matches change no record and no leaderboard. */
export async function matchTermsOf(
  league: LeagueRules,
  { lineup }: StoredEntrant,
): Promise<MatchTerms> {
  const { game, terms } = await contestOf(league);
  const { rules } = game.recruiter.settle({ home: lineup, away: lineup }, terms);
  return { rules, givenRules: league.rules, countsForRecords: false, mayBeRated: false };
}

function pinKey(table: Table, id: string): string {
  return `${typeof table === 'string' ? table : table.name} ${id}`;
}
