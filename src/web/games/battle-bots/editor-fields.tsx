import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { SelectField } from '../../components/fields.js';
import { under } from '../../components/form.js';
import type { FieldsProps } from '../../editor/game-editor.js';
import { Stepper } from '../../editor/stepper.js';
import { words } from '../../format.js';
import {
  attributesOf,
  labelOf,
  partOf,
  type BotKit,
  type BotSide,
  type PartName,
} from './editor-kit.js';
import { BotPortrait } from './editor-summary.js';

type Props = FieldsProps<BotSide, BotKit>;

const OWN_PART = '';

export function BotFields(props: Props): VNode {
  const { kit, path, value, onChange } = props;
  const tactic = value.tactic ?? '';
  return (
    <>
      <div class="pair">
        <BotPortrait kit={kit} value={value} />
        <SelectField
          path={under(path, 'tactic')}
          label="Tactic"
          hint={kit.tactics.find(({ name }) => name === tactic)?.description}
          options={kit.tactics.map(({ name }) => ({ value: name, label: words(name) }))}
          value={tactic}
          onChange={(chosen) => onChange({ ...value, tactic: chosen })}
        />
      </div>
      <PartFields {...props} part="chassis" />
      <PartFields {...props} part="weapon" />
    </>
  );
}

function PartFields({ kit, path, value, onChange, part }: Props & { part: PartName }): VNode {
  const idField = `${part}Id` as const;
  const { [part]: _numbers, [idField]: savedId, ...rest } = value;
  const numbers = partOf(kit, value, part);
  return (
    <fieldset class="bot-part stack">
      <legend>{words(part)}</legend>
      {kit.parts[part].length > 0 && (
        <SelectField
          path={under(path, idField)}
          label={`Saved ${part}`}
          hint={savedId ? 'Change a number, and this bot gets its own copy.' : undefined}
          options={[
            { value: OWN_PART, label: 'None: its own' },
            ...kit.parts[part].map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={savedId ?? OWN_PART}
          onChange={(id) =>
            onChange({ ...rest, ...(id === OWN_PART ? { [part]: numbers } : { [idField]: id }) })
          }
        />
      )}
      <div class="fields">
        {attributesOf(kit, part).map((attribute) => {
          const { label, unit } = labelOf(attribute.name);
          return (
            <Stepper
              key={attribute.name}
              path={under(path, `${part}.${attribute.name}`)}
              label={unit ? `${label} (${unit})` : label}
              hint={priceOf(attribute) + attribute.description}
              bounds={attribute}
              value={numbers[attribute.name]!}
              onChange={(number) =>
                onChange({ ...rest, [part]: { ...numbers, [attribute.name]: number } })
              }
            />
          );
        })}
      </div>
    </fieldset>
  );
}

function priceOf({ pointsPerStep: points }: Schemas['GameAttribute']): string {
  if (points === 0) return '';
  return points > 0 ? `Costs ${points} a step. ` : `Gives back ${-points} a step. `;
}
