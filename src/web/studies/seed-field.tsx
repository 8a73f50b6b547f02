import type { VNode } from 'preact';
import { TextField } from '../components/fields.js';

export function SeedField(props: { value: string; onChange: (seed: string) => void }): VNode {
  return (
    <TextField path="seed" label="Seed" hint="The same seed gives the same answer." {...props} />
  );
}
