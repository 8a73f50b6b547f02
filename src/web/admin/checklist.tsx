import type { ComponentChildren, VNode } from 'preact';
import { CheckField, type Option } from '../components/fields.js';
import { GroupFault } from '../components/form.js';

interface ChecklistProps<Value extends string> {
  path: string;
  label: string;
  options: readonly (Option<Value> & { hint?: string })[];
  /** In the order in which they were ticked. */
  value: readonly Value[];
  onChange: (value: Value[]) => void;
  /** Stands above the boxes. */
  children?: ComponentChildren;
}

export function Checklist<Value extends string>(props: ChecklistProps<Value>): VNode {
  const { path, label, options, value: ticked, onChange, children } = props;
  return (
    <fieldset class="checklist">
      <legend>{label}</legend>
      {children}
      <GroupFault path={path} />
      <div class="fields">
        {options.map(({ value, ...option }) => (
          <CheckField
            key={value}
            {...option}
            path={`${path}.${value}`}
            value={ticked.includes(value)}
            onChange={(isOn) =>
              onChange(isOn ? [...ticked, value] : ticked.filter((other) => other !== value))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
