import type { VNode } from 'preact';
import type { Schemas } from '../../../api/api.js';
import { NumberField, TextField } from '../../../components/fields.js';
import { setting } from '../../../format.js';
import { readValues } from '../../sweep-fields.js';

export interface PricesDraft {
  moreBudgets: string;
  step?: number;
  minCost?: number;
  maxCost?: number;
}

const NUMBERS = [
  {
    name: 'step',
    label: 'Step',
    hint: 'Every cost is a multiple of it. Left empty, about a twentieth of a middling cost.',
  },
  { name: 'minCost', label: 'Lowest cost', hint: 'Left empty, a quarter of the cheapest class.' },
  { name: 'maxCost', label: 'Highest cost', hint: 'Left empty, the largest budget.' },
] as const;

/** The goal's part of a request. `budget` is the one that the rules set. */
export function readPrices(
  { moreBudgets, ...range }: PricesDraft,
  budget: unknown,
): Pick<Schemas['SearchInput'], 'goal' | 'prices'> {
  const more = readValues(moreBudgets);
  // What is no number is for the server to refuse.
  const budgets = [...new Set([budget ?? [], more].flat())] as number[];
  return { goal: 'PRICES', prices: { ...range, ...(more.length > 0 && { budgets }) } };
}

export function PriceFields({
  value,
  onChange,
}: {
  value: PricesDraft;
  onChange: (value: PricesDraft) => void;
}): VNode {
  const more = readValues(value.moreBudgets);
  return (
    <section class="card stack" aria-label="Prices">
      <h2>Prices</h2>
      <div class="fields">
        <TextField
          path="prices.budgets"
          label="More budgets"
          hint={
            more.length === 0
              ? 'Other amounts of gold that the same prices must suit, such as 600, 2400.'
              : `It will also try ${more.map(setting).join(' · ')}`
          }
          value={value.moreBudgets}
          onChange={(moreBudgets) => onChange({ ...value, moreBudgets })}
        />
        {NUMBERS.map(({ name, label, hint }) => (
          <NumberField
            key={name}
            path={`prices.${name}`}
            label={label}
            hint={hint}
            min={1}
            value={value[name]}
            onChange={(chosen) => onChange({ ...value, [name]: chosen })}
          />
        ))}
      </div>
    </section>
  );
}
