import type { VNode } from 'preact';
import type { Rules } from '../../api/sides.js';
import { currentViewer } from '../../api/viewer.js';
import { TextField } from '../../components/fields.js';
import {
  changedRules,
  RuleFields,
  RulesEditor,
  rulesOnOffer,
} from '../../components/rules-editor.js';
import type { Workshop } from '../../workshop/workshop.js';
import { isMainRule, rulesWhere, type Plan } from './plan.js';

interface MatchSettingsProps {
  workshop: Workshop;
  plan: Plan;
  hasProgram: boolean;
  onRulesChange: (rules: Rules) => void;
  onSeedChange: (seed: string) => void;
}

/** The seed and the game's main rules, with the rest folded away under them. */
export function MatchSettings({
  workshop,
  plan,
  hasProgram,
  onRulesChange,
  onSeedChange,
}: MatchSettingsProps): VNode {
  const { game, editor, catalogue } = workshop;
  const fields = { path: `game.${game}.rules`, value: plan.rules, onChange: onRulesChange };
  const offered = rulesOnOffer(catalogue, hasProgram, plan.rules);
  const main = offered.filter(({ name }) => isMainRule(editor, name));
  const others = offered.filter((rule) => !main.includes(rule));
  return (
    <>
      <section class="card stack" aria-label="Match">
        <h2>Match</h2>
        <div class="fields">
          <RuleFields {...fields} rules={main} />
          <TextField
            path="seed"
            label="Seed"
            hint="The same sides, rules and seed give the same match. Leave it empty for a new one."
            value={plan.seed}
            onChange={onSeedChange}
          />
        </div>
      </section>
      <RulesEditor {...fields} title="More rules" rules={others} />
    </>
  );
}

/** Stands by Start, and names all that makes this match other than a usual one. */
export function UnusualSettings(props: MatchSettingsProps): VNode | null {
  const { workshop, plan, onRulesChange, onSeedChange } = props;
  const { editor, catalogue } = workshop;
  // Each side's meter shows the budget.
  const isBudget = (name: string): boolean => name === editor.costRule;
  const changes = [
    ...changedRules(
      catalogue.rules,
      rulesWhere(plan.rules, (name) => !isBudget(name)),
    ),
    ...(plan.seed === '' ? [] : ['a chosen seed']),
  ];
  if (changes.length === 0) return null;
  const reset = (): void => {
    onRulesChange(rulesWhere(plan.rules, isBudget));
    onSeedChange('');
  };
  return (
    <div class="unusual-settings">
      <p role="status">
        {`Plays with ${changes.join(', ')}${currentViewer().user ? '' : ', so it is not rated'}. `}
        <strong>{editor.caveat?.(plan.rules)}</strong>
      </p>
      <button type="button" onClick={reset}>
        Reset
      </button>
    </div>
  );
}
