import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Schemas } from '../api/api.js';
import { Field } from '../components/fields.js';
import { clamp } from '../numbers.js';

/** How far the buttons move a number that need not be whole. */
const FINE_STEP = 0.05;

interface StepperProps {
  path: string;
  label: string;
  hint?: string;
  bounds: Pick<Schemas['GameAttribute'], 'min' | 'max' | 'step'>;
  value: number;
  onChange: (value: number) => void;
}

/** A number between two buttons, which keep it within its bounds. It can also be typed. */
export function Stepper({ bounds, value, onChange, ...field }: StepperProps): VNode {
  const { min, max } = bounds;
  const step = bounds.step ?? FINE_STEP;
  const input = useRef<HTMLInputElement>(null);
  // The text is left alone while it is being typed, when it may be empty or end in "1.0".
  const show = (): void => {
    if (input.current && input.current.valueAsNumber !== value) input.current.value = `${value}`;
  };
  useLayoutEffect(show, [value]);
  const button = (word: string, sign: string, by: number): VNode => {
    const next = clamp(Number((value + by).toFixed(6)), min, max);
    return (
      // The keyboard has the arrow keys, and is spared two more stops for each number.
      <button
        type="button"
        tabIndex={-1}
        aria-label={`${word} ${field.label.toLowerCase()}`}
        aria-disabled={next === value}
        onClick={() => onChange(next)}
      >
        {sign}
      </button>
    );
  };
  return (
    <Field {...field}>
      {(attributes) => (
        <div class="stepper">
          {button('Less', '−', -step)}
          <input
            {...attributes}
            {...{ min, max, step }}
            ref={input}
            type="number"
            onInput={({ currentTarget: { valueAsNumber } }) => {
              if (!Number.isNaN(valueAsNumber)) onChange(valueAsNumber);
            }}
            onBlur={show}
          />
          {button('More', '+', step)}
        </div>
      )}
    </Field>
  );
}
