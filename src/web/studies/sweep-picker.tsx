import type { ComponentChildren, VNode } from 'preact';
import { SelectField } from '../components/fields.js';
import { useAddress } from '../components/navigation.js';
import { setting, type Setting } from '../format.js';

const GIVEN = '';

interface SweepPickerProps<Findings> {
  /** What was swept. */
  label: string;
  given: Findings;
  sweep: readonly { value: Setting; result: Findings }[];
  children: (findings: Findings) => ComponentChildren;
}

/** Shows the whole findings for the input as it was given, or for any one value of its sweep. */
export function SweepPicker<Findings>(props: SweepPickerProps<Findings>): VNode {
  const { label, given, sweep, children } = props;
  const { query, amend } = useAddress();
  const options = sweep.map(({ value, result }, index) => ({
    value: String(index),
    label: `${label}: ${setting(value)}`,
    findings: result,
  }));
  const asGiven = { value: GIVEN, label: `${label} as given`, findings: given };
  const chosen = options.find(({ value }) => value === query.at) ?? asGiven;
  return (
    <>
      <div class="row">
        <SelectField
          path="findings"
          label="Show the findings for"
          options={[asGiven, ...options]}
          value={chosen.value}
          onChange={(at) => amend({ at })}
        />
      </div>
      <div key={chosen.value} class="stack">
        {children(chosen.findings)}
      </div>
    </>
  );
}
