import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SelectField } from '../components/fields.js';
import { setting, type Setting } from '../format.js';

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
  const [chosen, setChosen] = useState('given');
  const options = sweep.map(({ value }, index) => ({
    value: String(index),
    label: `${label}: ${setting(value)}`,
  }));
  return (
    <>
      <div class="fields">
        <SelectField
          path="findings"
          label="Show the findings for"
          options={[{ value: 'given', label: `${label} as given` }, ...options]}
          value={chosen}
          onChange={setChosen}
        />
      </div>
      <div key={chosen} class="stack">
        {children(sweep[Number(chosen)]?.result ?? given)}
      </div>
    </>
  );
}
