import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { NumberField } from '../components/fields.js';
import type { GameStudy, Scope, ScopeProps } from './game-entry.js';

/** For a game whose builds are mixes of roles. */
export const teamSizeStudy: GameStudy<Schemas['Game']> = {
  builds: 'It looks through every mix of roles for a team of one size.',
  ScopeFields: SizeField,
  sweepTargets: (_kit, kind) =>
    kind === 'searches' ? [{ group: 'Teams', label: 'Team size', path: 'size' }] : [],
};

function SizeField({ path, value, onChange }: ScopeProps<Scope & { size?: number }>): VNode {
  return (
    <div class="fields">
      <NumberField
        path={`${path}.size`}
        label="Team size"
        hint="Left empty, it is the first opponent's, or the game's usual size."
        min={1}
        value={value.size}
        onChange={(size) => onChange({ size })}
      />
    </div>
  );
}
