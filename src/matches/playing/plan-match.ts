import {
  enterMatchUp,
  idsOf,
  type MatchUp,
  type SavedIds,
  type StoredEntrant,
} from '../../engine/entry/enter.js';
import type { SavedLookup } from '../../engine/entry/saved.js';
import type { MatchConfig } from '../../engine/game.js';
import type { MatchLog } from '../../engine/log/match-log.js';
import { DEFAULT_PLAYBOOK } from '../../engine/playbooks.js';
import { programsIn } from '../../engine/programs/program.js';
import type { SideKey } from '../../engine/side.js';
import { findGame, readContest, type PerGame } from '../../games/registry.js';
import type { RunPlan } from '../../runs/life-cycle/model/run-kind.js';
import type { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import type { MatchSideView } from './match.shapes.js';
import { stakesOf, termsOf, type MatchTerms, type Stakes } from './stakes.js';

/** What a match stores at submission. */
export interface MatchPlan extends Stakes {
  config: MatchConfig;
  saved: Record<SideKey, SavedIds>;
  givenRules?: object;
}

export type MatchOutput = Pick<MatchLog, 'scene' | 'result'>;
export type MatchRun = RunEntity<MatchPlan, MatchOutput>;

/** Looks up, draws and checks everything that a match input leaves open. */
export function planMatch(
  input: PerGame<MatchUp>,
  seed: string,
  lookup: SavedLookup,
  { isSeedChosen = true } = {},
): Promise<RunPlan<MatchPlan>> {
  return readContest(input, lookup, async (contest, matchUp) => {
    const { id: game, rulesVersion } = contest.game;
    const { home, away, ...settled } = await enterMatchUp(contest, matchUp, seed);
    const terms = { ...termsOf(contest, settled, isSeedChosen), givenRules: matchUp.rules };
    return matchBetween({ game, rulesVersion }, terms, home, away);
  });
}

export function matchBetween(
  { game, rulesVersion }: Pick<RunPlan, 'game' | 'rulesVersion'>,
  terms: MatchTerms,
  home: StoredEntrant,
  away: StoredEntrant,
): RunPlan<MatchPlan> {
  const saved = { home: home.saved, away: away.saved };
  const config = { home: home.lineup, away: away.lineup, rules: terms.rules };
  return {
    game,
    rulesVersion,
    spec: {
      config,
      saved,
      givenRules: terms.givenRules,
      ...stakesOf(findGame(game)!.recruiter, terms, home, away),
    },
    entrantIds: [saved.home, saved.away].flatMap((ids) =>
      idsOf(ids).concat(ids.entry?.userId ?? []),
    ),
    names: [home.lineup.name, away.lineup.name],
    programs: programsIn(config),
  };
}

export function sideView({ config, saved }: MatchPlan, key: SideKey): MatchSideView {
  const { name, color, playbook = DEFAULT_PLAYBOOK, program = null } = config[key];
  const { id, entry } = saved[key];
  return {
    id,
    name,
    color,
    playbook,
    program,
    userId: entry?.userId ?? null,
    entryId: entry?.id ?? null,
  };
}
