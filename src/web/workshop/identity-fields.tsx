import type { VNode } from 'preact';
import type { SideInput } from '../api/sides.js';
import { SelectField, TextField } from '../components/fields.js';
import { under } from '../components/form.js';
import { words } from '../format.js';

/** The API takes any CSS colour, and one that is not among these is kept. */
const COLORS = 'crimson orange gold olive green teal blue navy purple pink brown gray'.split(' ');

interface IdentityFieldsProps {
  path: string;
  value: SideInput;
  onChange: (value: SideInput) => void;
}

/** A side's name and colour. */
export function IdentityFields({ path, value, onChange }: IdentityFieldsProps): VNode {
  const colors = new Set([...COLORS, ...(value.color ? [value.color] : [])]);
  return (
    <div class="pair">
      <TextField
        path={under(path, 'name')}
        label="Name"
        value={value.name ?? ''}
        onChange={(name) => onChange({ ...value, name: name || null })}
      />
      <div class="color-field" style={{ '--swatch': value.color ?? 'transparent' }}>
        <SelectField
          path={under(path, 'color')}
          label="Colour"
          value={value.color ?? ''}
          onChange={(color) => onChange({ ...value, color: color || null })}
          options={[
            { value: '', label: 'None' },
            ...[...colors].map((color) => ({ value: color, label: words(color) })),
          ]}
        />
      </div>
    </div>
  );
}
