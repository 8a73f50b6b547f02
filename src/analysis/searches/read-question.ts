import {
  drawRoster,
  enterDrawn,
  enterGiven,
  idsOf,
  type Contest,
} from '../../engine/entry/enter.js';
import type { MatchConfig } from '../../engine/game.js';
import { faultsUnder, joinPath } from '../../engine/input/fault.js';
import { InvalidInput, readEach, refuseIfAny } from '../../engine/input/invalid-input.js';
import { playedBy, requirePlaybook } from '../../engine/playbooks.js';
import { deriveSeed } from '../../engine/random.js';
import type { Threads } from '../../platform/threads.js';
import { unnamed, type SearchSpec } from './search-spec.js';
import { SEARCH_TASKS } from './search-study.js';
import { DEFAULT_DUELS, type QuestionInput } from './search.shapes.js';

/** The game's part of a search, looked up and checked. */
export interface Question {
  spec: Omit<SearchSpec, 'top' | 'trials'>;
  spaceSize: number;
  /** Each stands for an equal share of the search's matches. */
  typicalMatches: MatchConfig[];
  entrantIds: string[];
}

export async function readQuestion(
  contest: Contest,
  input: QuestionInput,
  seed: string,
  threads: Threads,
): Promise<Question> {
  const { game, terms } = contest;
  const { recruiter } = game;
  const search = game.search!;
  const { arena, opponents = [], opponentShares } = input;
  if (arena && opponents.length > 0) {
    throw InvalidInput.at(
      'opponents',
      'The bots of an arena fight each other. Give arena or opponents.',
    );
  }
  if (opponentShares && opponentShares.length !== opponents.length) {
    throw InvalidInput.at(
      'opponentShares',
      `Give one share for each of opponents: ${opponents.length}, not ${opponentShares.length}.`,
    );
  }
  const pathOf = (_side: unknown, index: number): string =>
    joinPath(arena ? 'arena.bots' : 'opponents', index);
  const entrants = await readEach(
    arena?.bots ?? opponents,
    pathOf,
    async (side, index) =>
      (await enterGiven(contest, side)) ??
      enterDrawn(
        contest,
        drawRoster(contest, deriveSeed(seed, `given/${index}`), 'away', null),
        side,
      ),
  );
  const lineups = entrants.map(({ lineup }) => lineup);

  const space = {
    game: game.id,
    scope: search.scope(input, terms, lineups),
    ...playedBy({ playbook: requirePlaybook(game, input.playbook) }),
  };
  const { size, home, away } = await threads.run(SEARCH_TASKS, 'peek', space);
  refuseIfAny(faultsUnder(search.faultPath ?? 'rules', recruiter.appraise(home, terms).faults));
  const { rules } = recruiter.settle({ home, away }, terms);
  // A MegaBot can be as large as any bot of its arena, so each must fit beside its own twin.
  await readEach(lineups, pathOf, (lineup) => {
    try {
      recruiter.settle({ home: arena ? lineup : home, away: lineup }, terms);
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      const lead = `Cannot play away to ${arena ? 'a bot like itself' : "the search's builds"}.`;
      throw InvalidInput.at('', [lead, ...error.faults.map(({ message }) => message)].join(' '));
    }
  });

  const given = entrants.map(({ saved, name, lineup, playbook, program }) => ({
    id: saved.id,
    name,
    squad: { ...lineup, ...playedBy({ playbook, program }) },
    entrant: { ...recruiter.rosterOf(lineup), ...playedBy({ playbook, program }) },
  }));
  const isUneven = given.some(({ squad }) => squad.program ?? squad.playbook);
  const matchWith = (place: number): MatchConfig => ({
    home: unnamed(arena ? given[(place + 1) % given.length]!.squad : home),
    away: unnamed(given[place]?.squad ?? away),
    rules,
  });
  return {
    spec: {
      ...space,
      seed,
      rules,
      rulesInput: input.rules,
      given,
      ...(opponentShares && { shares: proportionsOf(opponentShares) }),
      duels: arena ? (arena.duels ?? DEFAULT_DUELS) : null,
    },
    spaceSize: size,
    // Playbooks differ in cost, and one program can cost thousands of times what another does.
    typicalMatches: (isUneven ? [...given.keys()] : [0]).map(matchWith),
    entrantIds: [...new Set(entrants.flatMap(({ saved }) => idsOf(saved)))],
  };
}

function proportionsOf(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}
