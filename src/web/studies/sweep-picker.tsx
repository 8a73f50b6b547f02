import type { ComponentChildren, VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { withLinkToken } from '../api/credentials.js';
import { SelectField } from '../components/fields.js';
import { setting, type Setting } from '../format.js';

const GIVEN = 'given';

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
  // In the address, so that the way back from a replay leads to the same value.
  const { path, query, route } = useLocation();
  const chosen = Object.keys(sweep).find((index) => index === query.at) ?? GIVEN;
  const choose = (at: string): void =>
    route(withLinkToken(at === GIVEN ? path : `${path}?at=${at}`), true);
  const options = sweep.map(({ value }, index) => ({
    value: String(index),
    label: `${label}: ${setting(value)}`,
  }));
  return (
    <>
      <div class="row">
        <SelectField
          path="findings"
          label="Show the findings for"
          options={[{ value: GIVEN, label: `${label} as given` }, ...options]}
          value={chosen}
          onChange={choose}
        />
      </div>
      <div key={chosen} class="stack">
        {children(sweep[Number(chosen)]?.result ?? given)}
      </div>
    </>
  );
}
