import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useFault } from './form.js';

interface Labelled {
  /** Where the value goes in the request, as the API's errors name it: `game.rpg.home.members[0]`. */
  path: string;
  label: string;
  hint?: string;
  /** For a box that is ticked when the request says `false`. */
  isInverse?: boolean;
}

interface FieldProps<Value> extends Labelled {
  value: Value;
  onChange: (value: Value) => void;
}

interface ControlAttributes {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

/** A label, any control, and under it the hint and the API's fault. */
export function Field({
  path,
  label,
  hint,
  isInverse,
  children,
}: Labelled & { children: (attributes: ControlAttributes) => VNode }): VNode {
  const id = useId();
  const fault = useFault({ path, label, isInverse });
  return (
    <div class="field" data-path={path}>
      <label for={id}>{label}</label>
      {children({ id, 'aria-invalid': fault !== undefined, 'aria-describedby': `${id}-notes` })}
      <div id={`${id}-notes`} class="notes">
        {fault !== undefined && <p class="fault">{fault}</p>}
        {hint && <p class="muted">{hint}</p>}
      </div>
    </div>
  );
}

export function TextField({
  value,
  onChange,
  placeholder,
  ...field
}: FieldProps<string> & { placeholder?: string }): VNode {
  return (
    <Field {...field}>
      {(attributes) => (
        <input
          {...attributes}
          type="text"
          value={value}
          placeholder={placeholder}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface NumberFieldProps extends FieldProps<number | undefined> {
  min?: number;
  max?: number;
  step?: number | 'any';
  /** The default, which an empty field stands for. */
  placeholder?: number | string;
}

export function NumberField(props: NumberFieldProps): VNode {
  const { value, onChange, min, max, step, placeholder, ...field } = props;
  // Writing the same number back would wipe out the end of "1.0" while it is being typed.
  const show = (input: HTMLInputElement | null): void => {
    if (input && numberIn(input) !== value) input.value = value?.toString() ?? '';
  };
  return (
    <Field {...field}>
      {(attributes) => (
        <input
          {...attributes}
          {...{ min, max, step }}
          ref={show}
          type="number"
          placeholder={placeholder?.toString()}
          onInput={(event) => onChange(numberIn(event.currentTarget))}
        />
      )}
    </Field>
  );
}

function numberIn({ valueAsNumber }: HTMLInputElement): number | undefined {
  return Number.isNaN(valueAsNumber) ? undefined : valueAsNumber;
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

export function SelectField<Value extends string>({
  value,
  onChange,
  options,
  ...field
}: FieldProps<Value> & { options: readonly Option<Value>[] }): VNode {
  return (
    <Field {...field}>
      {(attributes) => (
        <select
          {...attributes}
          value={value}
          onChange={(event) => onChange(event.currentTarget.value as Value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField({ value, onChange, ...field }: FieldProps<boolean>): VNode {
  return (
    <Field {...field}>
      {(attributes) => (
        <input
          {...attributes}
          type="checkbox"
          checked={value}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}
