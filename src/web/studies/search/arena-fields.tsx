import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { NumberField, SelectField } from '../../components/fields.js';

export interface ArenaDraft {
  randomBots: string;
  duels?: number;
}

const RANDOM_OPTIONS = [0, 1, 2, 4, 8, 16, 32].map((count) => ({
  value: String(count),
  label: count === 0 ? 'None' : String(count),
}));

export function arenaOf(
  { randomBots, duels }: ArenaDraft,
  chosen: readonly { id: string }[],
): Schemas['BattleBotsArenaInput'] {
  const drawn = Array.from({ length: Number(randomBots) }, () => ({ random: true }));
  return { bots: [...chosen, ...drawn], duels };
}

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
      <SelectField
        path="random"
        label="Random bots"
        hint="These join the ones that you tick."
        options={RANDOM_OPTIONS}
        value={value.randomBots}
        onChange={(randomBots) => onChange({ ...value, randomBots })}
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
