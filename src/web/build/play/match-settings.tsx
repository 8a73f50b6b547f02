import type { VNode } from 'preact';
import { TextField } from '../../components/fields.js';
import { RuleField, RulesEditor } from '../../components/rules-editor.js';
import type { Workshop } from '../editing/workshop.js';
import type { Plan, PlanChange } from './plan.js';

interface MatchSettingsProps {
  workshop: Workshop;
  plan: Plan;
  revise: (change: PlanChange) => void;
}

/** The seed and the game's main rules, with the rest folded away under them. */
export function MatchSettings({ workshop, plan, revise }: MatchSettingsProps): VNode {
  const { game, editor, catalogue } = workshop;
  const path = `game.${game}.rules`;
  const isMain = ({ name }: { name: string }): boolean => editor.mainRules.includes(name);
  const setRule = (name: string, setting?: number | boolean): void => {
    const { [name]: _old, ...others } = plan.rules;
    revise({ rules: setting === undefined ? others : { ...others, [name]: setting } });
  };
  return (
    <>
      <section class="card stack" aria-label="Match">
        <h2>Match</h2>
        <div class="fields">
          {catalogue.rules.filter(isMain).map((rule) => (
            <RuleField
              key={rule.name}
              path={`${path}.${rule.name}`}
              rule={rule}
              value={plan.rules[rule.name]}
              onChange={(setting) => setRule(rule.name, setting)}
            />
          ))}
          <TextField
            path="seed"
            label="Seed"
            hint="The same sides, rules and seed give the same match. Leave it empty for a new one."
            value={plan.seed}
            onChange={(seed) => revise({ seed })}
          />
        </div>
      </section>
      <RulesEditor
        path={path}
        rules={catalogue.rules.filter((rule) => !isMain(rule))}
        value={plan.rules}
        onChange={(rules) => revise({ rules })}
      />
    </>
  );
}
