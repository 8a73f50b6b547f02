import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { FUEL_RULES } from '../api/programs.js';
import type { Rules } from '../api/sides.js';
import { hintOf, setting, words } from '../format.js';
import { CheckField, NumberField } from './fields.js';
import { GroupFault } from './form.js';

interface RulesEditorProps {
  /** Such as `game.rpg.rules`. */
  path: string;
  /** From the game's catalogue entry. */
  rules: readonly Schemas['GameRule'][];
  value: Rules;
  onChange: (value: Rules) => void;
  title?: string;
}

/** Whether a rule is a number or a switch. The others are set through the API. */
export function isSetting({ type }: Schemas['GameRule']): boolean {
  return ['integer', 'number', 'boolean'].includes(type);
}

/** The rules to offer. Fuel is among them only where a program plays, or once it has been set. */
export function rulesOnOffer(
  { rules }: Schemas['Game'],
  hasProgram: boolean,
  value: Rules = {},
): Schemas['GameRule'][] {
  return rules.filter(({ name }) => hasProgram || name in value || !FUEL_RULES.includes(name));
}

/** Each of these rules that is not at its default, such as "Drill on". */
export function changedRules(rules: readonly Schemas['GameRule'][], value: Rules): string[] {
  return rules
    .filter((rule) => rule.name in value && value[rule.name] !== rule.default)
    .map(({ name }) => `${words(name)} ${setting(value[name]!).toLowerCase()}`);
}

/** A game's numbers and switches, folded away until they are wanted. */
export function RulesEditor({ title = 'Rules', ...fields }: RulesEditorProps): VNode | null {
  const { path, rules, value } = fields;
  if (!rules.some(isSetting)) return null;
  const changes = changedRules(rules, value);
  return (
    <details class="card">
      <summary>
        {title}:{' '}
        {changes.length === 0
          ? 'the defaults'
          : `${changes.length} changed (${changes.join(', ')})`}
      </summary>
      <GroupFault path={path} />
      <div class="fields">
        <RuleFields {...fields} />
      </div>
    </details>
  );
}

export function RuleFields({ path, rules, value, onChange }: RulesEditorProps): VNode {
  const set = (name: string, chosen: number | boolean | undefined): void => {
    const { [name]: _old, ...others } = value;
    onChange(chosen === undefined ? others : { ...others, [name]: chosen });
  };
  return (
    <>
      {rules.filter(isSetting).map((rule) => (
        <RuleField
          key={rule.name}
          path={`${path}.${rule.name}`}
          rule={rule}
          value={value[rule.name]}
          onChange={(chosen) => set(rule.name, chosen)}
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
}): VNode {
  const field = { path, label: words(rule.name), hint: hintOf(rule.description) };
  if (rule.type === 'boolean') {
    return (
      <CheckField
        {...field}
        value={(value ?? rule.default) === true}
        onChange={(isOn) => onChange(isOn === rule.default ? undefined : isOn)}
      />
    );
  }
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
