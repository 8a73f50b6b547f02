import { api, followRun, hasEnded, unwrap, type Schemas } from '../../api/api.js';
import { useLoad, type Loading } from '../../api/hooks.js';
import {
  codeOf,
  isSameCode,
  type Code,
  type ListedProgram,
  type Program,
} from '../../api/programs.js';
import type { SavedEntrant } from '../../api/saved-entrants.js';
import { CLASSIC, gameInput, type SideInput } from '../../api/sides.js';
import { words } from '../../format.js';
import { entryOf } from '../../games/games.js';
import { readProgramLog, type ProgramLog } from '../../watch/program-log/program-log.js';
import { useSavedPrograms, withoutProgram } from '../../workshop/program-choice.js';
import { useSavedEntrants, type Workshop } from '../../workshop/workshop.js';
import { PLAYBOOK, rivalName, type Trials } from './trial.js';

const USUAL_MATCHES = 300;

/** The program that is being written. */
export interface Subject {
  name: string;
  code: Code;
  base?: Program;
}

export type Example = Schemas['ExperimentFindings']['examples']['longest'];

/** Plays the code in the editor, saved or not. */
export interface Bench {
  workshop: Workshop;
  subject: Subject;
  trials: Trials;
  revise: (change: Partial<Trials>) => void;
  entrants: SavedEntrant[];
  programs: ListedProgram[];
  /** The built-in play beneath the program, and that of its opponent. */
  playbook: string;
  opponentPlaybook: string;
  /** The revision that a comparison would meet, and how many matches it would play. */
  rival: number;
  matches: number;
  /** The program's log in the last match, once that has been played. */
  log: Loading<ProgramLog | null>;
  run: () => Promise<void>;
  compare: () => Promise<void>;
  /** Plays one of the last comparison's matches again. */
  replay: (example: Example) => Promise<void>;
}

/** Every side is given in place, so that practice changes no record and no rating. */
export function useBench(
  workshop: Workshop,
  subject: Subject,
  trials: Trials,
  revise: Bench['revise'],
): Bench {
  const { game, editor, catalogue } = workshop;
  const { practice } = entryOf(game);
  const { code, base } = subject;
  const { lineupId, opponent, side, seed, rules, match } = trials;
  const entrants = useSavedEntrants(game).value ?? [];
  const programs = useSavedPrograms(game).value ?? [];
  const rival = base
    ? Math.min(trials.rival ?? lastOtherRevision(code, base), base.revision)
    : PLAYBOOK;
  const matches = practice.fewerMatches ?? USUAL_MATCHES;

  const savedSide = (id: string): SideInput | undefined => {
    const saved = entrants.find((one) => one.id === id);
    return saved && editor.store?.sideOf(saved);
  };
  const usual = trials.league?.lineup ?? practice.lineup;
  const chosen = withoutProgram(savedSide(lineupId) ?? usual);
  const playbook = trials.playbook ?? trials.league?.playbook ?? chosen.playbook ?? CLASSIC;
  const opponentPlaybook = trials.opponentPlaybook ?? savedSide(opponent)?.playbook ?? playbook;
  const lineup = { ...chosen, color: null, playbook };
  const name = subject.name.trim() || 'My program';
  const mine = { ...lineup, name, program: { name, ...code } };
  const builtIn = { ...lineup, name: rivalName(PLAYBOOK), playbook: opponentPlaybook };
  const opposition = (): SideInput => {
    const program = programs.find(({ id }) => id === opponent);
    if (program) return { ...lineup, name: program.name, programId: program.id };
    const isTactic = catalogue.tactics.some((tactic) => tactic.name === opponent);
    const tactical = { ...lineup, name: words(opponent), tactic: opponent };
    return isTactic ? tactical : (savedSide(opponent) ?? builtIn);
  };
  const play = async (
    body: Schemas['MatchInput'],
    played: Omit<NonNullable<Trials['match']>, 'id'>,
  ): Promise<void> => {
    const { id } = await unwrap(api.POST('/v1/matches', { body }));
    revise({ match: { ...played, id } });
  };

  return {
    ...{ workshop, subject, trials, revise, entrants, programs, rival, matches },
    ...{ playbook, opponentPlaybook },
    log: useLoad(async (signal) => (match ? awaitLog(match, signal) : null), [match?.id]),
    run() {
      const theirs = { ...opposition(), playbook: opponentPlaybook };
      const [home, away] = side === 'HOME' ? [mine, theirs] : [theirs, mine];
      return play(
        { seed: seed || null, game: gameInput(game, { home, away, rules }) },
        { side, code },
      );
    },
    async compare() {
      const earlier = { name: rivalName(rival), programId: base?.id, programRevision: rival };
      const away = rival === PLAYBOOK ? builtIn : { ...lineup, ...earlier };
      const body = { trials: matches, game: gameInput(game, { home: mine, away, rules }) };
      const { id } = await unwrap(api.POST('/v1/experiments', { body }));
      revise({ comparison: { id, rival, code } });
      if (trials.comparison) void abandon(trials.comparison.id);
    },
    replay: ({ input, swapped }) =>
      play(input as Schemas['MatchInput'], {
        side: swapped ? 'AWAY' : 'HOME',
        code: trials.comparison!.code,
      }),
  };
}

/** Before the first revision there is only the playbook. */
function lastOtherRevision(code: Code, base: Program): number {
  return isSameCode(code, codeOf(base)) ? base.revision - 1 : base.revision;
}

/** A comparison that has been replaced must not hold up the new one. */
async function abandon(id: string): Promise<void> {
  const params = { path: { id } };
  try {
    const run = await unwrap(api.GET('/v1/experiments/{id}', { params }));
    if (!hasEnded(run)) await api.POST('/v1/experiments/{id}/cancel', { params });
  } catch {
    // Then it is gone, or runs to its end unseen.
  }
}

async function awaitLog(
  { id, side }: NonNullable<Trials['match']>,
  signal: AbortSignal,
): Promise<ProgramLog | null> {
  for await (const match of followRun(api, 'matches', id, { signal })) {
    if (match.result) return readProgramLog(id, side, signal);
  }
  return null;
}
