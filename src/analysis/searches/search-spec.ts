import type { Build, BuildSpace } from '../../engine/build-space.js';
import type { Named, PlaybookName, PlayedBy } from '../../engine/game.js';
import type { ProgramReference } from '../../engine/programs/program.js';
import { findGame } from '../../games/registry.js';
import type { PricePlan } from './prices/price-range.js';

export const GOALS = ['RANKING', 'EQUILIBRIUM', 'PRICES'] as const;
export type Goal = (typeof GOALS)[number];
export const DEFAULT_GOAL: Goal = 'RANKING';

export const MAX_GIVEN = 32;

/** An opponent, or a bot of an arena. */
export interface GivenEntrant {
  /** Of the saved team or bot. */
  id: string | null;
  name: string | null;
  /** Its lineup, playbook and program, under the key that stored searches have. */
  squad: PlayedBy;
  /** The same as a side in place. */
  entrant: object;
}

export interface SpaceSpec {
  game: string;
  /** What the game makes its space from. */
  scope: object;
  /** What plays every build. The space's lineups and entrants carry it. Left out for CLASSIC. */
  playbook?: PlaybookName;
}

export interface SearchSpec extends SpaceSpec {
  /** Absent for the default, as in the searches that were stored before there were goals. */
  goal?: Goal;
  seed: string;
  /** As the engine takes them. */
  rules: unknown;
  /** As the caller sent them. */
  rulesInput?: object;
  top: number;
  trials: number;
  /** Empty for a search against the whole field. */
  given: GivenEntrant[];
  /** Of the given opponents, adding up to 1. Absent where they all count alike. */
  shares?: number[];
  /** Set for an arena, in which the given entrants fight each other. */
  duels: number | null;
  /** Set for the goal PRICES. */
  prices?: PricePlan;
}

/** A build, or the place of a given entrant. */
export type Player = Build | number;

const KEPT_SPACES = 4;
const spaces = new Map<string, BuildSpace>();

/** Every part of a search needs the space, so a thread keeps the last few. */
export function spaceOf({ game, scope, playbook }: SpaceSpec): BuildSpace {
  const key = JSON.stringify([game, scope, playbook]);
  let space = spaces.get(key);
  if (!space) {
    const made = findGame(game)!.search!.space(scope);
    let listed: readonly Build[] | undefined;
    space = { ...made, list: () => (listed ??= made.list()) };
    if (playbook) {
      space.lineupOf = (build) => ({ ...made.lineupOf(build), playbook });
      space.entrantOf = (build) => ({ ...made.entrantOf(build), playbook });
    }
    if (spaces.size >= KEPT_SPACES) spaces.delete(spaces.keys().next().value!);
    spaces.set(key, space);
  }
  return space;
}

/** How many opponents each build has. The only build of a space has itself. */
export function fieldSizeOf(spec: SearchSpec): number {
  return spec.given.length || Math.max(1, spaceOf(spec).size - 1);
}

/** Only given entrants have any: a build is always played by its playbook. */
export function programsOf({ given }: Pick<SearchSpec, 'given'>): ProgramReference[] {
  return given.flatMap(({ squad }) => squad.program ?? []);
}

export function unnamed(lineup: object): Named {
  return { name: '', color: null, ...lineup };
}
