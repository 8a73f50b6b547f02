import type { VNode } from 'preact';
import { CheckField, NumberField } from '../../components/fields.js';
import { GroupFault } from '../../components/form.js';
import { count } from '../../format.js';
import type { ScopeProps } from '../game-entry.js';
import type { CharacterClass, RpgKit } from './editor-kit.js';

interface RpgScope {
  rules?: { gold?: number; formation?: boolean; exactGold?: boolean; classes?: string[] };
  maxUnspentGold?: number;
}

export function RpgScopeFields({
  path,
  kit,
  isPricing,
  value,
  onChange,
}: ScopeProps<RpgScope, RpgKit>): VNode {
  const { rules = {}, maxUnspentGold } = value;
  const setRules = (changes: RpgScope['rules']): void =>
    onChange({ ...value, rules: { ...rules, ...changes } });
  const allowsUnspent = rules.exactGold === false;
  return (
    <>
      <div class="fields">
        <NumberField
          path={`${path}.rules.gold`}
          label="Gold"
          hint={`Left empty, it is ${isPricing ? '1,200' : 'what the opponents cost, or 200'}.`}
          min={1}
          value={rules.gold}
          onChange={(gold) => setRules({ gold })}
        />
        <CheckField
          path={`${path}.rules.formation`}
          label="Formation"
          hint="Also finds the best row for each member."
          value={rules.formation === true}
          onChange={(isOn) => setRules({ formation: isOn || undefined })}
        />
        <CheckField
          path={`${path}.rules.exactGold`}
          label="Allow unspent gold"
          hint={
            isPricing
              ? 'Tick it only if your matches allow it too.'
              : 'Tick it to sweep a cost, or an odd price just leaves the class out.'
          }
          isInverse
          value={allowsUnspent}
          onChange={(isOn) =>
            onChange({ rules: { ...rules, exactGold: isOn ? false : undefined } })
          }
        />
        {allowsUnspent && (
          <NumberField
            path={`${path}.maxUnspentGold`}
            label="Most gold left over"
            hint="Left empty, a team recruits until it can afford nobody."
            min={0}
            value={maxUnspentGold}
            onChange={(most) => onChange({ rules, maxUnspentGold: most })}
          />
        )}
      </div>
      <ClassPool
        path={`${path}.rules.classes`}
        classes={kit.classes}
        value={rules.classes}
        onChange={(classes) => setRules({ classes })}
      />
    </>
  );
}

function ClassPool({
  path,
  classes,
  value,
  onChange,
}: {
  path: string;
  classes: readonly CharacterClass[];
  value: string[] | undefined;
  onChange: (ids: string[]) => void;
}): VNode {
  const chosen = value ?? classes.filter(({ base }) => base).map(({ id }) => id);
  return (
    <fieldset class="stack" aria-label="Classes">
      <h3>Classes</h3>
      <GroupFault path={path} />
      <div class="fields">
        {classes.map(({ id, name, cost }) => (
          <CheckField
            key={id}
            path={id}
            label={name}
            hint={`${count(cost)} gold`}
            value={chosen.includes(id)}
            onChange={(isOn) =>
              onChange(isOn ? [...chosen, id] : chosen.filter((other) => other !== id))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
