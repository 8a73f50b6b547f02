import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { Field, TextField } from '../components/fields.js';
import { isSetting } from '../components/rules-editor.js';
import { hintOf, setting, words, type Setting } from '../format.js';
import type { SweepTarget } from '../games/game-entry.js';
import { entryOf } from '../games/games.js';
import type { Workshop } from '../workshop/workshop.js';

/** A sweep as it is typed. */
export interface SweepDraft {
  target: string;
  otherPath: string;
  values: string;
}

export const NO_SWEEP: SweepDraft = { target: '', otherPath: '', values: '' };
const OTHER = 'Another field…';

export function sweepTargets(
  { game, kit }: Workshop,
  kind: 'experiments' | 'searches',
  offered: readonly Schemas['GameRule'][],
): SweepTarget[] {
  const rules = offered.filter(isSetting).map(({ name, description }) => ({
    group: 'Rules',
    label: words(name),
    path: `rules.${name}`,
    hint: hintOf(description),
  }));
  return [...rules, ...(entryOf(game).study?.sweepTargets?.(kit, kind) ?? [])];
}

/** Several targets may share a path. */
function keyOf({ path, rules }: SweepTarget): string {
  return JSON.stringify([path, rules]);
}

/** The request's `sweep`, and what its rules must hold for it. */
export function readSweep(
  draft: SweepDraft,
  targets: readonly SweepTarget[],
): { sweep?: Schemas['SweepInput']; rules?: object } {
  const target = targets.find((one) => keyOf(one) === draft.target);
  if (!target && draft.target !== OTHER) return {};
  const values = readValues(draft.values);
  return { sweep: { path: target?.path ?? draft.otherPath.trim(), values }, rules: target?.rules };
}

export function readValues(text: string): Setting[] {
  return (text.match(/[^\s,;]+/g) ?? []).map(readSetting);
}

/** Says how the values were read, since "1,200" is two of them. */
function valuesHint(text: string): string {
  const values = readValues(text);
  return values.length === 0
    ? 'Such as 10, 20, 30. For a switch: on, off.'
    : `It will try ${values.map(setting).join(' · ')}`;
}

function readSetting(text: string): Setting {
  if (/^(on|true)$/i.test(text)) return true;
  if (/^(off|false)$/i.test(text)) return false;
  return Number.isFinite(Number(text)) ? Number(text) : text;
}

interface SweepFieldsProps {
  targets: readonly SweepTarget[];
  value: SweepDraft;
  onChange: (value: SweepDraft) => void;
}

export function SweepFields({ targets, value, onChange }: SweepFieldsProps): VNode {
  const isOther = value.target === OTHER;
  const target = targets.find((one) => keyOf(one) === value.target);
  const isOn = isOther || target !== undefined;
  const groups = [...new Set(targets.map(({ group }) => group))];
  return (
    <section class="card stack" aria-label="Sweep">
      <div>
        <h2>Sweep</h2>
        <p class="muted">
          Asks again for other values of one rule or stat, and charts the answers.
        </p>
      </div>
      <div class="fields">
        <Field path={isOther ? 'sweep' : 'sweep.path'} label="What to vary" hint={target?.hint}>
          {(attributes) => (
            <select
              {...attributes}
              value={isOn ? value.target : ''}
              onChange={(event) => onChange({ ...value, target: event.currentTarget.value })}
            >
              <option value="">Nothing</option>
              {groups.map((name) => (
                <optgroup key={name} label={name}>
                  {targets
                    .filter(({ group }) => group === name)
                    .map((one) => (
                      <option key={keyOf(one)} value={keyOf(one)}>
                        {one.label}
                      </option>
                    ))}
                </optgroup>
              ))}
              <option>{OTHER}</option>
            </select>
          )}
        </Field>
        {isOther && (
          <TextField
            path="sweep.path"
            label="Path of the field"
            hint="As the API names it, within the game's input."
            value={value.otherPath}
            onChange={(otherPath) => onChange({ ...value, otherPath })}
          />
        )}
        {isOn && (
          <TextField
            path="sweep.values"
            label="Values"
            hint={valuesHint(value.values)}
            value={value.values}
            onChange={(values) => onChange({ ...value, values })}
          />
        )}
      </div>
    </section>
  );
}
