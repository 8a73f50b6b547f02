import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { nameWithOwner } from '../../api/ownership.js';
import { SelectField } from '../../components/fields.js';
import { under } from '../../components/form.js';
import { useBuildable } from '../../editor/building-for.js';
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
  const offered = useBuildable(kit.parts[part]);
  return (
    <fieldset class="bot-part stack">
      <legend>{words(part)}</legend>
      {offered.length > 0 && (
        <SelectField
          path={under(path, idField)}
          label={`Saved ${part}`}
          hint={savedId ? 'Change a number, and this bot gets its own copy.' : undefined}
          options={[
            { value: OWN_PART, label: 'None: its own' },
            ...offered.map((one) => ({ value: one.id, label: nameWithOwner(one) })),
          ]}
          value={savedId ?? OWN_PART}
          onChange={(id) =>
            onChange({ ...rest, ...(id === OWN_PART ? { [part]: numbers } : { [idField]: id }) })
          }
        />
      )}
      <PartNumbers
        {...{ kit, part }}
        path={under(path, part)}
        value={numbers}
        onChange={(changed) => onChange({ ...rest, [part]: changed })}
      />
    </fieldset>
  );
}

interface PartNumbersProps {
  kit: Pick<BotKit, 'attributes'>;
  part: PartName;
  path: string;
  value: Record<string, number>;
  onChange: (value: Record<string, number>) => void;
}

export function PartNumbers({ kit, part, path, value, onChange }: PartNumbersProps): VNode {
  return (
    <div class="fields">
      {attributesOf(kit, part).map((attribute) => {
        const { label, unit } = labelOf(attribute.name);
        return (
          <Stepper
            key={attribute.name}
            path={under(path, attribute.name)}
            label={unit ? `${label} (${unit})` : label}
            hint={priceOf(attribute) + attribute.description}
            bounds={attribute}
            value={value[attribute.name]!}
            onChange={(number) => onChange({ ...value, [attribute.name]: number })}
          />
        );
      })}
    </div>
  );
}

function priceOf({ pointsPerStep: points }: Schemas['GameAttribute']): string {
  if (points === 0) return '';
  return points > 0 ? `Costs ${points} a step. ` : `Gives back ${-points} a step. `;
}
