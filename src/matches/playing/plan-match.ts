import {
  enterMatchUp,
  idsOf,
  type MatchUp,
  type SavedIds,
  type StoredEntrant,
} from '../../engine/entry/enter.js';
import type { Settlement } from '../../engine/entry/recruiter.js';
import type { SavedLookup } from '../../engine/entry/saved.js';
import type { MatchConfig } from '../../engine/game.js';
import type { MatchLog } from '../../engine/log/match-log.js';
import type { SideKey } from '../../engine/side.js';
import { readContest, type PerGame } from '../../games/registry.js';
import type { RunPlan } from '../../runs/life-cycle/model/run-kind.js';
import type { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import type { MatchSideView } from './match.shapes.js';

export interface MatchTerms extends Settlement {
  /** The rules are the defaults, and no caller chose the seed. */
  mayBeRated: boolean;
}

/** What a match stores at submission. */
export interface MatchPlan {
  config: MatchConfig;
  saved: Record<SideKey, SavedIds>;
  countsForRecords: boolean;
  rated?: true;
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
    const { id: game, rulesVersion, recruiter } = contest.game;
    const { home, away, ...settled } = await enterMatchUp(contest, matchUp, seed);
    const mayBeRated = !isSeedChosen && recruiter.isDefault(contest.terms);
    return matchBetween({ game, rulesVersion }, { ...settled, mayBeRated }, home, away);
  });
}

export function matchBetween(
  { game, rulesVersion }: Pick<RunPlan, 'game' | 'rulesVersion'>,
  { rules, countsForRecords, mayBeRated }: MatchTerms,
  home: StoredEntrant,
  away: StoredEntrant,
): RunPlan<MatchPlan> {
  const saved = { home: home.saved, away: away.saved };
  const config = { home: home.lineup, away: away.lineup, rules };
  const areRivals =
    saved.home.id !== null && saved.away.id !== null && saved.home.id !== saved.away.id;
  return {
    game,
    rulesVersion,
    spec: { config, saved, countsForRecords, ...(mayBeRated && areRivals && { rated: true }) },
    entrantIds: [...idsOf(saved.home), ...idsOf(saved.away)],
  };
}

export function sideView({ config, saved }: MatchPlan, key: SideKey): MatchSideView {
  return { id: saved[key].id, name: config[key].name, color: config[key].color };
}
