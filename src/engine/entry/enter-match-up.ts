import type { PlayableGame } from '../../games/game-api.js';
import type { MatchUpInput } from '../../matches/playing/match.shapes.js';
import type { Lineup } from '../game.js';
import { faultsUnder } from '../input/fault.js';
import { readEach, refuseIfAny, within } from '../input/invalid-input.js';
import type { SideKey } from '../side.js';
import { drawRoster, enterRoster, enterSide, type Contest, type Entry } from './enter-side.js';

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

/** Both sides, checked against each other, and the engine's rules for their match. */
export async function enterMatchUp(
  contest: Contest<PlayableGame>,
  matchUp: MatchUpInput,
  seed: string,
): Promise<Record<SideKey, Contender> & { rules: unknown; countsForRecords: boolean }> {
  const { home, away } = await enterSides(contest, matchUp, seed);
  return {
    ...contest.game.recruiter.settle({ home: home.squad, away: away.squad }, contest.terms),
    home: contenderOf(home, 'Home'),
    away: contenderOf(away, 'Away'),
  };
}

export function contenderOf(entry: Entry, defaultName: string): Contender {
  const { name, color, squad, savedId, memberIds } = entry;
  return {
    lineup: { name: name ?? defaultName, color, ...squad },
    saved: { id: savedId, memberIds },
  };
}

/** Given sides come first, because a random one is drawn to match its opponent. */
async function enterSides(
  contest: Contest<PlayableGame>,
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
