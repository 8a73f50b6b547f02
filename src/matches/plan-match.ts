import { faultsUnder } from '../engine/fault.js';
import type { Lineup, MatchConfig } from '../engine/game.js';
import type { MatchLog } from '../engine/log/match-log.js';
import type { SideKey } from '../engine/side.js';
import {
  drawRoster,
  enterRoster,
  enterSide,
  type Contest,
  type Entry,
} from '../entrants/enter-side.js';
import { readContest } from '../entrants/read-contest.js';
import type { PerGame } from '../games/api-registry.js';
import { readEach, refuseIfAny, within } from '../platform/errors/invalid-input.js';
import { hasDefaultRules } from '../ratings/default-rules.js';
import type { RunPlan } from '../runs/run-kind.js';
import type { RunEntity } from '../runs/run.entity.js';
import type { SavedLookup } from '../saved/saved-lookup.js';
import type { MatchUpInput } from './match.input.js';
import type { MatchSideView } from './match.view.js';

const SIDE_KEYS = ['home', 'away'] as const;

/** The saved things behind a side. */
export interface SavedEntrants {
  id: string | null;
  memberIds: string[];
}

/** A side that is ready to play. */
export interface Contender {
  lineup: Lineup;
  saved: SavedEntrants;
}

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
    const { engine, recruiter } = contest.game;
    const { home, away } = await enterSides(contest, matchUp, seed);
    const settled = recruiter.settle({ home: home.squad, away: away.squad }, contest.terms);
    const mayBeRated = !isSeedChosen && (await hasDefaultRules(contest));
    return matchBetween(
      { game: engine.id, rulesVersion: engine.rulesVersion },
      { ...settled, mayBeRated },
      contenderOf(home, 'Home'),
      contenderOf(away, 'Away'),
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

export function contenderOf(entry: Entry, defaultName: string): Contender {
  const { name, color, squad, savedId, memberIds } = entry;
  return {
    lineup: { name: name ?? defaultName, color, ...squad },
    saved: { id: savedId, memberIds },
  };
}

export function idsOf({ id, memberIds }: SavedEntrants): string[] {
  return id === null ? memberIds : [id, ...memberIds];
}

/** Given sides come first, because a random one is drawn to match its opponent. */
async function enterSides(
  contest: Contest,
  matchUp: MatchUpInput,
  seed: string,
): Promise<Record<SideKey, Entry>> {
  const [home = null, away = null] = await readEach(
    SIDE_KEYS,
    (key) => key,
    async (key) => {
      const entry = await enterSide(contest, matchUp[key]);
      refuseIfAny(entry?.appraisal.faults ?? []);
      return entry;
    },
  );
  const draw = async (key: SideKey, opponent: Entry | null): Promise<Entry> => {
    const roster = drawRoster(contest, seed, key, opponent);
    const entry = await within(key, () => enterRoster(contest, roster, matchUp[key]));
    refuseIfAny(faultsUnder(key, entry.appraisal.faults));
    return entry;
  };
  return { home: home ?? (await draw('home', away)), away: away ?? (await draw('away', home)) };
}

export function sideView({ config, saved }: MatchPlan, key: SideKey): MatchSideView {
  return { id: saved[key].id, name: config[key].name, color: config[key].color };
}
