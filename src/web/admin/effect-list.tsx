import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Schemas } from '../api/api.js';
import { CheckField, NumberField, SelectField } from '../components/fields.js';
import { GroupFault } from '../components/form.js';
import { words } from '../format.js';

export type Effect = Schemas['AbilityEffectInput'];
type Kind = Schemas['GameTerm'];

/** What the catalogue says of a type of effect. */
interface Details {
  isHarmful?: boolean;
  takesAmount?: boolean;
  takesStat?: boolean;
  maxTurns?: number | null;
}

export const BLANK_EFFECT: Effect = { type: 'DAMAGE', amount: 100 };

const MAX_EFFECTS = 4;
const MEASURES = [
  { value: '', label: 'Points' },
  { value: 'STRENGTH', label: '% of the actor’s strength' },
  { value: 'INTELLIGENCE', label: '% of the actor’s intelligence' },
  { value: 'MAX_HEALTH', label: '% of the receiver’s full health' },
];
const STATS = ['STRENGTH', 'INTELLIGENCE'].map((value) => ({ value, label: words(value) }));

interface EffectListProps {
  kinds: readonly Kind[];
  value: readonly Effect[];
  onChange: (value: Effect[]) => void;
}

/** An ability's effects, in the order in which they happen. */
export function EffectList({ kinds, value, onChange }: EffectListProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  const rearrange = (effects: Effect[]): void => {
    // The button that was pressed may be gone, and the keyboard would be lost.
    list.current?.focus({ preventScroll: true });
    onChange(effects);
  };
  return (
    <div ref={list} class="effects stack" tabIndex={-1}>
      {value.map((effect, index) => (
        <fieldset key={index} class="effect stack">
          <legend>Effect {index + 1}</legend>
          <EffectFields
            path={`effects[${index}]`}
            kinds={kinds}
            value={effect}
            onChange={(changed) => onChange(value.with(index, changed))}
          />
          <div class="row-actions">
            {index > 0 && (
              <button
                type="button"
                onClick={() => rearrange(value.toSpliced(index - 1, 2, effect, value[index - 1]!))}
              >
                Move up
              </button>
            )}
            {value.length > 1 && (
              <button type="button" onClick={() => rearrange(value.toSpliced(index, 1))}>
                Remove
              </button>
            )}
          </div>
        </fieldset>
      ))}
      <GroupFault path="effects" />
      {value.length < MAX_EFFECTS && (
        <div class="row">
          <button type="button" onClick={() => rearrange([...value, BLANK_EFFECT])}>
            Add an effect
          </button>
        </div>
      )}
    </div>
  );
}

interface EffectFieldsProps {
  path: string;
  kinds: readonly Kind[];
  value: Effect;
  onChange: (value: Effect) => void;
}

function EffectFields({ path, kinds, value, onChange }: EffectFieldsProps): VNode {
  const kindOf = (type: string): Kind | undefined => kinds.find(({ name }) => name === type);
  const detailsOf = (type: string): Details => kindOf(type)?.details ?? {};
  const details = detailsOf(value.type);
  const change = (changes: Partial<Effect>): void => onChange({ ...value, ...changes });
  return (
    <div class="fields">
      <SelectField
        path={`${path}.type`}
        label="Type"
        hint={kindOf(value.type)?.description}
        options={kinds.map(({ name }) => ({ value: name, label: words(name) }))}
        value={value.type}
        onChange={(type) => onChange(retyped(value, type, detailsOf(type)))}
      />
      {details.takesStat && (
        <SelectField
          path={`${path}.stat`}
          label="Stat"
          options={STATS}
          value={value.stat ?? ''}
          onChange={(stat) => change({ stat })}
        />
      )}
      {details.takesAmount && (
        <div class="amount-fields">
          <NumberField
            path={`${path}.amount`}
            label="Amount"
            min={1}
            value={value.amount ?? undefined}
            onChange={(amount) => change({ amount })}
          />
          <SelectField
            path={`${path}.percentOf`}
            label="Measured in"
            options={MEASURES}
            value={value.percentOf ?? ''}
            onChange={(percentOf) => change({ percentOf: percentOf || null })}
          />
        </div>
      )}
      {details.maxTurns && (
        <NumberField
          path={`${path}.turns`}
          label="Turns"
          hint={`The receiver’s own, at most ${details.maxTurns}.`}
          min={1}
          max={details.maxTurns}
          value={value.turns ?? undefined}
          onChange={(turns) => change({ turns })}
        />
      )}
      {mayBeOnSelf(value.type, details) && (
        <CheckField
          path={`${path}.onSelf`}
          label="On the actor"
          hint="In place of the targets."
          value={value.onSelf ?? false}
          onChange={(onSelf) => change({ onSelf })}
        />
      )}
    </div>
  );
}

function mayBeOnSelf(type: string, { isHarmful }: Details): boolean {
  return !isHarmful && type !== 'RAISE';
}

/** Keeps what the new type takes too, fills in the rest, and drops what it would refuse. */
function retyped(effect: Effect, type: string, details: Details): Effect {
  const { takesAmount, takesStat, maxTurns } = details;
  return {
    type,
    amount: takesAmount ? (effect.amount ?? BLANK_EFFECT.amount) : null,
    percentOf: takesAmount ? effect.percentOf : null,
    stat: takesStat ? (effect.stat ?? STATS[0]!.value) : null,
    turns: maxTurns ? Math.min(maxTurns, effect.turns ?? 1) : null,
    onSelf: mayBeOnSelf(type, details) && (effect.onSelf ?? false),
  };
}
