import { faultsUnder } from '../engine/fault.js';
import type { Lineup, MatchConfig } from '../engine/game.js';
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
import type { RunPlan } from '../runs/run-kind.js';
import type { SavedLookup } from '../saved/saved-lookup.js';
import type { MatchUpInput } from './match.input.js';
import type { MatchSideView } from './match.view.js';

const SIDE_KEYS = ['home', 'away'] as const;
const DEFAULT_NAMES = { home: 'Home', away: 'Away' };

/** The saved things behind a side. */
export interface SavedEntrants {
  id: string | null;
  memberIds: string[];
}

/** What a match stores at submission. */
export interface MatchPlan {
  config: MatchConfig;
  saved: Record<SideKey, SavedEntrants>;
  countsForRecords: boolean;
}

/** Looks up, draws and checks everything that a match input leaves open. */
export function planMatch(
  input: PerGame<MatchUpInput>,
  seed: string,
  lookup: SavedLookup,
): Promise<RunPlan<MatchPlan>> {
  return readContest(input, lookup, async (contest, matchUp) => {
    const { home, away } = await enterSides(contest, matchUp, seed);
    return planMatchBetween(contest, home, away);
  });
}

export function planMatchBetween(
  { game, terms }: Contest,
  home: Entry,
  away: Entry,
): RunPlan<MatchPlan> {
  const { rules, countsForRecords } = game.recruiter.settle(
    { home: home.squad, away: away.squad },
    terms,
  );
  const saved = { home: savedEntrants(home), away: savedEntrants(away) };
  const config = { home: lineup(home, 'home'), away: lineup(away, 'away'), rules };
  return {
    game: game.engine.id,
    rulesVersion: game.engine.rulesVersion,
    spec: { config, saved, countsForRecords },
    entrantIds: [...idsOf(saved.home), ...idsOf(saved.away)],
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

function lineup({ name, color, squad }: Entry, key: SideKey): Lineup {
  return { name: name ?? DEFAULT_NAMES[key], color, ...squad };
}

function savedEntrants({ savedId, memberIds }: Entry): SavedEntrants {
  return { id: savedId, memberIds };
}

export function sideView({ config, saved }: MatchPlan, key: SideKey): MatchSideView {
  return { id: saved[key].id, name: config[key].name, color: config[key].color };
}
