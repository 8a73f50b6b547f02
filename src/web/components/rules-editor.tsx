import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { words } from '../format.js';
import { CheckField, NumberField } from './fields.js';
import { GroupFault } from './form.js';

/** Only the rules that differ from their defaults. */
export type Rules = Record<string, number | boolean>;

interface RulesEditorProps {
  /** Such as `game.rpg.rules`. */
  path: string;
  /** From the game's catalogue entry. */
  rules: readonly Schemas['GameRule'][];
  value: Rules;
  onChange: (value: Rules) => void;
  title?: string;
}

/** A game's numbers and switches, folded away until they are wanted. */
export function RulesEditor({ title = 'Rules', ...fields }: RulesEditorProps): VNode {
  const { path, rules, value } = fields;
  const changes = rules.filter(
    (rule) => rule.name in value && value[rule.name] !== rule.default,
  ).length;
  return (
    <details class="card">
      <summary>
        {title}: {changes === 0 ? 'the defaults' : `${changes} changed`}
      </summary>
      <GroupFault path={path} />
      <div class="fields">
        <RuleFields {...fields} />
      </div>
    </details>
  );
}

export function RuleFields({ path, rules, value, onChange }: RulesEditorProps): VNode {
  const set = (name: string, setting: number | boolean | undefined): void => {
    const { [name]: _old, ...others } = value;
    onChange(setting === undefined ? others : { ...others, [name]: setting });
  };
  return (
    <>
      {rules.map((rule) => (
        <RuleField
          key={rule.name}
          path={`${path}.${rule.name}`}
          rule={rule}
          value={value[rule.name]}
          onChange={(setting) => set(rule.name, setting)}
        />
      ))}
    </>
  );
}

function RuleField({
  path,
  rule,
  value,
  onChange,
}: {
  path: string;
  rule: Schemas['GameRule'];
  value: number | boolean | undefined;
  onChange: (value: number | boolean | undefined) => void;
}): VNode | null {
  // A description names other fields as code, and here they go by their labels.
  const hint = rule.description.replace(/`(\w+)`/g, (_code, name: string) => words(name));
  const field = { path, label: words(rule.name), hint };
  if (rule.type === 'boolean') {
    return (
      <CheckField
        {...field}
        value={(value ?? rule.default) === true}
        onChange={(isOn) => onChange(isOn === rule.default ? undefined : isOn)}
      />
    );
  }
  if (rule.type !== 'integer' && rule.type !== 'number') return null;
  return (
    <NumberField
      {...field}
      value={typeof value === 'number' ? value : undefined}
      onChange={onChange}
      min={rule.min ?? undefined}
      max={rule.max ?? undefined}
      step={rule.type === 'integer' ? 1 : 'any'}
      placeholder={typeof rule.default === 'number' ? rule.default : undefined}
    />
  );
}
