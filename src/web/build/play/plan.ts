import { useEffect, useState } from 'preact/hooks';
import type { Rules, SideInput } from '../../api/sides.js';
import { randomText, useDraft, useLastingDraft } from '../../components/draft.js';
import type { GameEditor } from '../../editor/game-editor.js';
import type { Workshop } from '../../workshop/workshop.js';

/** A match as it is being set up. */
export interface Plan {
  home: SideInput;
  away: SideInput;
  rules: Rules;
  seed: string;
  /** Draws a random AWAY before the match, so that it can be seen. */
  enemySeed?: string;
}

interface Planning {
  plan: Plan;
  revise: (changes: Partial<Omit<Plan, 'rules'>>) => void;
  setRules: (rules: Rules) => void;
  /** Puts a saved side at home. Unless the user has typed a budget, that follows its cost. */
  bringHome: (id: string) => void;
}

const TYPING_PAUSE_MILLISECONDS = 400;

/**
 * It outlives the page, so that one can come back from a match, change a thing and go again. But
 * the rules that are folded away belong to one visit, or they would hold for later matches unseen.
 */
export function usePlan({ game, editor }: Workshop): Planning {
  const { draft, revise } = useLastingDraft(`match ${game}`, () => ({
    ...openingPlan(editor),
    isCostTyped: false,
  }));
  const folded = useDraft(`match ${game}`, (): { rules: Rules } => ({ rules: {} }));
  const { costRule = '' } = editor;
  return {
    plan: { ...draft, rules: { ...draft.rules, ...folded.draft.rules } },
    revise,
    setRules(rules) {
      revise({
        rules: rulesWhere(rules, (name) => isMainRule(editor, name)),
        isCostTyped: draft.isCostTyped || rules[costRule] !== draft.rules[costRule],
      });
      folded.revise({ rules: rulesWhere(rules, (name) => !isMainRule(editor, name)) });
    },
    bringHome(id) {
      const rules = rulesWhere(draft.rules, (name) => draft.isCostTyped || name !== costRule);
      revise({ home: { id }, rules });
    },
  };
}

export function isMainRule({ mainRules }: GameEditor, name: string): boolean {
  return mainRules?.includes(name) ?? true;
}

export function rulesWhere(rules: Rules, isKept: (name: string) => boolean): Rules {
  return Object.fromEntries(Object.entries(rules).filter(([name]) => isKept(name)));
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

function openingPlan({ blank, openingRules = {}, showsEnemy }: GameEditor): Plan {
  const enemySeed = showsEnemy ? randomText() : undefined;
  return { home: blank, away: { random: true }, rules: openingRules, seed: '', enemySeed };
}
