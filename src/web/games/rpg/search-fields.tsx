import type { VNode } from 'preact';
import { allItems, api, type Schemas } from '../../api/api.js';
import { useLoad } from '../../api/hooks.js';
import { CheckField, NumberField } from '../../components/fields.js';
import { GroupFault } from '../../components/form.js';
import { count } from '../../format.js';
import type { ScopeProps } from '../game-study.js';

interface RpgScope {
  rules?: { gold?: number; formation?: boolean; exactGold?: boolean; classes?: string[] };
  maxUnspentGold?: number;
}

interface PoolClass {
  key: string;
  name: string;
  cost: number;
  base: boolean;
}

export function builtInClasses({ classes }: Schemas['Game']): PoolClass[] {
  return classes.map(({ name, details }) => {
    const { title, cost, base } = details as { title: string; cost: number; base: boolean };
    return { key: name, name: title, cost, base };
  });
}

export function RpgScopeFields({ path, catalogue, value, onChange }: ScopeProps<RpgScope>): VNode {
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
          hint="Left empty, it is what the opponents cost, or 200."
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
          hint="Tick it to sweep a cost, or an odd price just leaves the class out."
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
        catalogue={catalogue}
        value={rules.classes}
        onChange={(classes) => setRules({ classes })}
      />
    </>
  );
}

function ClassPool({
  path,
  catalogue,
  value,
  onChange,
}: Pick<ScopeProps, 'path' | 'catalogue'> & {
  value: string[] | undefined;
  onChange: (keys: string[]) => void;
}): VNode {
  const saved = useLoad(
    (signal) =>
      allItems((after) =>
        api.GET('/v1/character-classes', { params: { query: { after } }, signal }),
      ),
    [],
  );
  const classes = [
    ...builtInClasses(catalogue),
    ...(saved.value ?? []).map(({ id, name, cost }) => ({ key: id, name, cost, base: false })),
  ];
  const chosen = value ?? classes.filter(({ base }) => base).map(({ key }) => key);
  return (
    <fieldset class="stack" aria-label="Classes">
      <h3>Classes</h3>
      <GroupFault path={path} />
      <div class="fields">
        {classes.map(({ key, name, cost }) => (
          <CheckField
            key={key}
            path={key}
            label={name}
            hint={`${count(cost)} gold`}
            value={chosen.includes(key)}
            onChange={(isOn) =>
              onChange(isOn ? [...chosen, key] : chosen.filter((other) => other !== key))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
