import {
  enterMatchUp,
  type Contender,
  type SavedEntrants,
} from '../../engine/entry/enter-match-up.js';
import { hasDefaultRules } from '../../engine/entry/enter-side.js';
import type { MatchConfig } from '../../engine/game.js';
import type { MatchLog } from '../../engine/log/match-log.js';
import type { SideKey } from '../../engine/side.js';
import { readContest } from '../../entrants/sides/read-contest.js';
import type { PerGame } from '../../games/api-registry.js';
import type { SavedLookup } from '../../platform/database/saved-lookup.js';
import type { RunPlan } from '../../runs/life-cycle/model/run-kind.js';
import type { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import type { MatchSideView, MatchUpInput } from './match.shapes.js';

/** What a match is played under, whoever its sides are. */
export interface MatchTerms {
  rules: unknown;
  countsForRecords: boolean;
  /** The rules are the defaults, and no caller chose the seed. */
  mayBeRated: boolean;
}

/** What a match stores at submission. */
export interface MatchPlan {
  config: MatchConfig;
  saved: Record<SideKey, SavedEntrants>;
  countsForRecords: boolean;
  rated?: true;
}

export type MatchOutput = Pick<MatchLog, 'scene' | 'result'>;
export type MatchRun = RunEntity<MatchPlan, MatchOutput>;

/** Looks up, draws and checks everything that a match input leaves open. */
export function planMatch(
  input: PerGame<MatchUpInput>,
  seed: string,
  lookup: SavedLookup,
  { isSeedChosen = true } = {},
): Promise<RunPlan<MatchPlan>> {
  return readContest(input, lookup, async (contest, matchUp) => {
    const { engine } = contest.game;
    const { home, away, ...settled } = await enterMatchUp(contest, matchUp, seed);
    const mayBeRated = !isSeedChosen && (await hasDefaultRules(contest));
    return matchBetween(
      { game: engine.id, rulesVersion: engine.rulesVersion },
      { ...settled, mayBeRated },
      home,
      away,
    );
  });
}

export function matchBetween(
  { game, rulesVersion }: Pick<RunPlan, 'game' | 'rulesVersion'>,
  { rules, countsForRecords, mayBeRated }: MatchTerms,
  home: Contender,
  away: Contender,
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

export function idsOf({ id, memberIds }: SavedEntrants): string[] {
  return id === null ? memberIds : [id, ...memberIds];
}

export function sideView({ config, saved }: MatchPlan, key: SideKey): MatchSideView {
  return { id: saved[key].id, name: config[key].name, color: config[key].color };
}
