import type { VNode } from 'preact';
import { CheckField, Field, NumberField, SelectField, TextField } from '../components/fields.js';
import { hintOf, setting, words, type Setting } from '../format.js';
import type { FieldsProps, GameEditor, SummaryProps } from './game-editor.js';
import { loadSideFields, type SideField } from './side-fields.js';

type Side = Record<string, unknown>;

/** For a game with no editor of its own: a control for each field that the API gives its side. */
export const PLAIN_EDITOR: GameEditor<Side, SideField[]> = {
  loadKit: ({ id }, signal) => loadSideFields(id, signal),
  blank: {},
  Fields: PlainFields,
  Summary: PlainSummary,
};

function PlainFields({ kit, path, value, onChange }: FieldsProps<Side, SideField[]>): VNode {
  return (
    <div class="fields">
      {kit.map((field) => (
        <Control
          key={field.name}
          field={field}
          path={`${path}.${field.name}`}
          value={value[field.name] ?? undefined}
          onChange={(changed) => onChange({ ...value, [field.name]: changed })}
        />
      ))}
    </div>
  );
}

interface ControlProps {
  field: SideField;
  path: string;
  /** Undefined leaves it to the default. */
  value: unknown;
  onChange: (value: unknown) => void;
}

function Control({ field, path, value, onChange }: ControlProps): VNode {
  const { name, description, type, choices, minimum, maximum, usual } = field;
  const labelled = { path, label: words(name), hint: hintOf(description) };
  if (type === 'boolean') {
    const isOn = (value ?? usual === 'true') === true;
    return <CheckField {...labelled} value={isOn} onChange={onChange} />;
  }
  if (type === 'integer' || type === 'number') {
    return (
      <NumberField
        {...labelled}
        min={minimum}
        max={maximum}
        step={type === 'integer' ? 1 : 'any'}
        placeholder={usual}
        value={value as number | undefined}
        onChange={onChange}
      />
    );
  }
  if (type !== 'string') {
    return (
      <Field {...labelled} label={`${labelled.label} (JSON)`}>
        {(attributes) => <JsonText {...attributes} value={value} onChange={onChange} />}
      </Field>
    );
  }
  const text = {
    ...labelled,
    value: (value as string | undefined) ?? '',
    onChange: (typed: string) => onChange(typed || undefined),
  };
  if (!choices) return <TextField {...text} placeholder={usual} />;
  const options = choices.map((choice) => ({ value: choice, label: words(choice) }));
  return <SelectField {...text} options={[{ value: '', label: 'The default' }, ...options]} />;
}

function JsonText({ value, onChange, ...attributes }: Omit<ControlProps, 'field' | 'path'>): VNode {
  // The text is left as it was typed, for as long as it stands for the value.
  const show = (area: HTMLTextAreaElement | null): void => {
    if (area && jsonOf(readJson(area.value)) !== jsonOf(value)) area.value = jsonOf(value);
  };
  return (
    <textarea
      {...attributes}
      ref={show}
      rows={4}
      spellcheck={false}
      onInput={(event) => onChange(readJson(event.currentTarget.value))}
    />
  );
}

function jsonOf(value: unknown): string {
  if (value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** What is not JSON is sent as text, so that the API refuses it at its field. */
function readJson(text: string): unknown {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return text.trim() === '' ? undefined : text;
  }
}

function PlainSummary({ kit, value }: SummaryProps<Side, SideField[]>): VNode {
  const given = kit.filter(({ name }) => (value[name] ?? null) !== null);
  return (
    <dl class="glossary">
      {given.map(({ name, choices }) => (
        <div key={name}>
          <dt>{words(name)}</dt>
          <dd>{describe(value[name], choices)}</dd>
        </div>
      ))}
    </dl>
  );
}

function describe(value: unknown, choices?: string[]): string {
  if (typeof value === 'object') return jsonOf(value);
  return choices ? words(value as string) : setting(value as Setting);
}
