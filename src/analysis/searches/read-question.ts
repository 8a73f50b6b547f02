import {
  drawRoster,
  enterRoster,
  enterSide,
  inPlace,
  type Contest,
  type Entry,
} from '../../engine/entry/enter-side.js';
import type { MatchConfig } from '../../engine/game.js';
import { faultsUnder, joinPath } from '../../engine/input/fault.js';
import { InvalidInput, readEach, refuseIfAny } from '../../engine/input/invalid-input.js';
import { deriveSeed } from '../../engine/random.js';
import type { SideInput } from '../../entrants/sides/side.shapes.js';
import type { Threads } from '../../platform/threads.js';
import { lineupOf, type SearchSpec } from './search-spec.js';
import { SEARCH_TASKS } from './search-study.js';
import { DEFAULT_DUELS, type QuestionInput } from './search.shapes.js';

/** The game's part of a search, looked up and checked. */
export interface Question {
  spec: Omit<SearchSpec, 'top' | 'trials'>;
  spaceSize: number;
  typicalMatch: MatchConfig;
  entrantIds: string[];
}

export async function readQuestion(
  contest: Contest,
  input: QuestionInput,
  seed: string,
  threads: Threads,
): Promise<Question> {
  const { game, terms } = contest;
  const { recruiter, engine } = game;
  const search = game.search!;
  const { arena, opponents = [] } = input;
  if (arena && opponents.length > 0) {
    throw InvalidInput.at(
      'opponents',
      'The bots of an arena fight each other. Give arena or opponents.',
    );
  }
  const pathOf = (_side: unknown, index: number): string =>
    joinPath(arena ? 'arena.bots' : 'opponents', index);
  const entries = await readEach(arena?.bots ?? opponents, pathOf, (side, index) =>
    enter(contest, side, deriveSeed(seed, `given/${index}`)),
  );
  const squads = entries.map(({ squad }) => squad);

  const space = { game: engine.id, scope: search.scope(input, terms, squads) };
  const { size, home, away } = await threads.run(SEARCH_TASKS, 'peek', space);
  refuseIfAny(faultsUnder(search.faultPath ?? 'rules', recruiter.appraise(home, terms).faults));
  const { rules } = recruiter.settle({ home, away }, terms);
  // A MegaBot can be as large as any bot of its arena, so each must fit beside its own twin.
  await readEach(squads, pathOf, (squad) => {
    try {
      recruiter.settle({ home: arena ? squad : home, away: squad }, terms);
    } catch (error) {
      if (!(error instanceof InvalidInput)) throw error;
      throw new InvalidInput(error.faults.map(({ message }) => ({ path: '', message })));
    }
  });

  const given = entries.map(({ savedId, name, squad }) => ({
    id: savedId,
    name,
    squad,
    entrant: inPlace(game, squad),
  }));
  return {
    spec: {
      ...space,
      seed,
      rules,
      rulesInput: input.rules,
      given,
      duels: arena ? (arena.duels ?? DEFAULT_DUELS) : null,
    },
    spaceSize: size,
    typicalMatch: {
      home: lineupOf(arena ? squads[1]! : home),
      away: lineupOf(squads[0] ?? away),
      rules,
    },
    entrantIds: [
      ...new Set(entries.flatMap(({ savedId, memberIds }) => [savedId ?? [], memberIds].flat())),
    ],
  };
}

async function enter(contest: Contest, side: SideInput, seed: string): Promise<Entry> {
  const entry =
    (await enterSide(contest, side)) ??
    (await enterRoster(contest, drawRoster(contest, seed, 'away', null), side));
  refuseIfAny(entry.appraisal.faults);
  return entry;
}
