import type { VNode } from 'preact';
import type { Rules } from '../../api/sides.js';
import { TextField } from '../../components/fields.js';
import { RuleFields, RulesEditor } from '../../components/rules-editor.js';
import type { Workshop } from '../../workshop/workshop.js';
import type { Plan } from './plan.js';

interface MatchSettingsProps {
  workshop: Workshop;
  plan: Plan;
  onRulesChange: (rules: Rules) => void;
  onSeedChange: (seed: string) => void;
}

/** The seed and the game's main rules, with the rest folded away under them. */
export function MatchSettings({
  workshop,
  plan,
  onRulesChange,
  onSeedChange,
}: MatchSettingsProps): VNode {
  const { game, editor, catalogue } = workshop;
  const fields = { path: `game.${game}.rules`, value: plan.rules, onChange: onRulesChange };
  const main = catalogue.rules.filter(({ name }) => editor.mainRules?.includes(name) ?? true);
  const others = catalogue.rules.filter((rule) => !main.includes(rule));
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
