import type { VNode } from 'preact';
import type { League } from '../../api/leagues.js';
import type { Draft } from '../../components/draft.js';
import { Field, NumberField, SelectField, TextField } from '../../components/fields.js';
import { FORMATS } from '../../tournament-labels.js';

/** All that can be changed about a league. An empty number takes its default. */
export interface Settings {
  name: string;
  opensAt: string | null;
  closesAt: string | null;
  joinLimit?: number;
  finalFormat: League['finalFormat'];
  finalSize?: number;
  finalMatchesPerPairing?: number;
}

const FORMAT_OPTIONS = Object.entries(FORMATS).map(([value, label]) => ({
  value: value as League['finalFormat'],
  label,
}));

export function SettingsFields({ bind }: Pick<Draft<Settings>, 'bind'>): VNode {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');
  return (
    <>
      <div class="card fields settings-fields">
        <TextField path="name" label="Name" {...bind('name')} />
        <TimeField
          path="opensAt"
          label="Entries open"
          hint="Left empty, at once."
          {...bind('opensAt')}
        />
        <TimeField
          path="closesAt"
          label="Deadline"
          hint={`In your time zone, ${zone}. Left empty, when you close it.`}
          {...bind('closesAt')}
        />
        <NumberField
          path="joinLimit"
          label="Places by join code"
          hint="How many people the code admits."
          min={1}
          {...bind('joinLimit')}
        />
      </div>
      <div class="card fields settings-fields">
        <SelectField
          path="finalFormat"
          label="Final"
          options={FORMAT_OPTIONS}
          {...bind('finalFormat')}
        />
        <NumberField
          path="finalSize"
          label="Finalists"
          hint="From the top of the ladder. With 0 there is no final."
          min={0}
          {...bind('finalSize')}
        />
        <NumberField
          path="finalMatchesPerPairing"
          label="Matches to a pairing"
          min={1}
          {...bind('finalMatchesPerPairing')}
        />
      </div>
    </>
  );
}

interface TimeFieldProps {
  path: string;
  label: string;
  hint: string;
  /** As the API writes a time. */
  value: string | null;
  onChange: (value: string | null) => void;
}

function TimeField({ value, onChange, ...field }: TimeFieldProps): VNode {
  // The control keeps its own text: half a date reads as none, and to write that back would wipe it.
  const show = (input: HTMLInputElement | null): void => {
    if (input && input !== document.activeElement && !input.validity.badInput) {
      input.value = value === null ? '' : localText(value);
    }
  };
  return (
    <Field {...field}>
      {(attributes) => (
        <input
          {...attributes}
          ref={show}
          type="datetime-local"
          max="9999-12-31T23:59"
          onInput={({ currentTarget: { value: text } }) =>
            onChange(text === '' ? null : new Date(text).toISOString())
          }
        />
      )}
    </Field>
  );
}

/** Such as `2027-03-01T17:00`, on the browser's clock. */
function localText(isoDate: string): string {
  const time = new Date(isoDate);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
