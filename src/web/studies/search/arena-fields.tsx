import type { VNode } from 'preact';
import { NumberField } from '../../components/fields.js';
import { RandomCountField } from '../../workshop/entrant-checklist.js';

export interface ArenaDraft {
  randomCount: number;
  duels?: number;
}

const MAX_BOTS = 32;

export function ArenaFields({
  path,
  value,
  onChange,
}: {
  path: string;
  value: ArenaDraft;
  onChange: (value: ArenaDraft) => void;
}): VNode {
  return (
    <>
      <RandomCountField
        label="Random bots"
        max={MAX_BOTS}
        value={value.randomCount}
        onChange={(randomCount) => onChange({ ...value, randomCount })}
      />
      <NumberField
        path={`${path}.duels`}
        label="Duels for each pair"
        min={1}
        placeholder={100}
        value={value.duels}
        onChange={(duels) => onChange({ ...value, duels })}
      />
    </>
  );
}
