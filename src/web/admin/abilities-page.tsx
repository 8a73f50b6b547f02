import type { ComponentProps, VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { NumberField, SelectField } from '../components/fields.js';
import { hintOf, words } from '../format.js';
import { BLANK_EFFECT, EffectList, type Effect } from './effect-list.js';
import type { Fields } from './form-dialog.js';
import { useRpgKit } from './rpg-pages.js';
import { SavedShelf, type Shelf } from './saved-shelf.js';

type Term = Schemas['GameTerm'];

interface Design {
  manaCost: number | undefined;
  condition: string;
  healthPercent: number | undefined;
  target: string;
  effects: Effect[];
}

const USUAL = { manaCost: 0, healthPercent: 50 };

export function AbilitiesPage(): VNode {
  const kit = useRpgKit();
  const usersOf = ({ id }: Schemas['Ability']): string =>
    (kit.value?.classes ?? [])
      .filter(({ abilityIds }) => abilityIds.includes(id))
      .map(({ name }) => name)
      .join(', ');
  const shelf: Shelf<Schemas['Ability'], Design> = {
    route: 'abilities',
    noun: 'ability',
    title: 'Abilities',
    lead: 'Abilities of your own for the RPG. A class of your own can have up to four.',
    columns: [
      { heading: 'What it does', cell: ({ description }) => description },
      { heading: 'Classes', cell: (one) => <bdi>{usersOf(one)}</bdi>, class: 'optional' },
    ],
    blank: { ...USUAL, condition: 'ALWAYS', target: 'ENEMY', effects: [BLANK_EFFECT] },
    designOf: ({ manaCost, condition, healthPercent, target, effects }) => ({
      manaCost,
      condition,
      healthPercent,
      target,
      effects,
    }),
    whenEmpty: USUAL,
    fields: (fields) => <AbilityFields terms={kit.value?.abilityTerms ?? []} {...fields} />,
  };
  return <SavedShelf shelf={shelf} things={{ ...kit, value: kit.value?.customAbilities }} />;
}

type AbilityFieldsProps = Fields<Design & { name: string }> & { terms: readonly Term[] };

function AbilityFields({ terms, draft, revise, bind }: AbilityFieldsProps): VNode {
  const ofKind = (kind: string): Term[] => terms.filter(({ details }) => details?.kind === kind);
  const choiceOf = (
    kind: 'condition' | 'target',
  ): Omit<ComponentProps<typeof SelectField<string>>, 'onChange'> => ({
    path: kind,
    label: words(kind),
    options: ofKind(kind).map(({ name }) => ({ value: name, label: words(name) })),
    hint: hintOf(ofKind(kind).find(({ name }) => name === draft[kind])?.description ?? ''),
    value: draft[kind],
  });
  return (
    <>
      <div class="fields">
        <SelectField {...choiceOf('target')} {...bind('target')} />
        <NumberField
          path="manaCost"
          label="Mana cost"
          hint="With less mana, the actor meditates."
          min={0}
          placeholder={USUAL.manaCost}
          {...bind('manaCost')}
        />
        <SelectField
          {...choiceOf('condition')}
          // A field that goes out of sight must not keep a value that would be refused.
          onChange={(condition) =>
            revise({ condition, ...(!isAboutHealth(condition) && { healthPercent: undefined }) })
          }
        />
        {isAboutHealth(draft.condition) && (
          <NumberField
            path="healthPercent"
            label="Health percent"
            min={1}
            max={99}
            placeholder={USUAL.healthPercent}
            {...bind('healthPercent')}
          />
        )}
      </div>
      <EffectList kinds={ofKind('effect')} {...bind('effects')} />
    </>
  );
}

function isAboutHealth(condition: string): boolean {
  return condition.endsWith('_HURT');
}
