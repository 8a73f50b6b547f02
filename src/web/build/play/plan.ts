import { useEffect, useState } from 'preact/hooks';
import type { GameId } from '../../api/catalogue.js';
import type { Rules, SideInput } from '../../api/sides.js';
import { randomText, useLastingDraft, type Draft } from '../../components/draft.js';
import { entryOf } from '../../games/games.js';

/** A match as it is being set up. */
export interface Plan {
  home: SideInput;
  away: SideInput;
  rules: Rules;
  seed: string;
  /** Draws a random AWAY before the match, so that it can be seen. */
  enemySeed?: string;
}

const TYPING_PAUSE_MILLISECONDS = 400;

/** It outlives the page, so that one can come back from a match, change a thing and go again. */
export function usePlan(game: GameId): Draft<Plan> {
  return useLastingDraft(`match ${game}`, () => openingPlan(game));
}

/**
 * The rules that sides are checked against. From a call of `hold` they stay as they were until the
 * typing pauses, so that the 9 and the 90 on the way to 900 raise no fault.
 */
export function useSettledRules(rules: Rules): {
  settled: Rules;
  hold: () => void;
  release: () => void;
} {
  const [held, setHeld] = useState<Rules>();
  const release = (): void => setHeld(undefined);
  useEffect(() => {
    const timer = setTimeout(release, TYPING_PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [rules]);
  return { settled: held ?? rules, hold: () => setHeld(held ?? rules), release };
}

function openingPlan(game: GameId): Plan {
  const { blank, openingRules = {}, showsEnemy } = entryOf(game).editor;
  const enemySeed = showsEnemy ? randomText() : undefined;
  return { home: blank, away: { random: true }, rules: openingRules, seed: '', enemySeed };
}
