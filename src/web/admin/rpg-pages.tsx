import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { loadCatalogue } from '../api/catalogue.js';
import { useLoad, type Loading } from '../api/hooks.js';
import { nameWithOwner } from '../api/ownership.js';
import { NumberField, SelectField } from '../components/fields.js';
import { useBuildable } from '../editor/building-for.js';
import { count, record, words } from '../format.js';
import { abilityNamesOf, CLASS_STATS, loadRpgKit, type RpgKit } from '../games/rpg/editor-kit.js';
import { Checklist } from './checklist.js';
import { SavedShelf, type Shelf } from './saved-shelf.js';

type SavedClass = Schemas['CharacterClass'];
type ClassDesign = Partial<Record<(typeof CLASS_NUMBERS)[number], number>> & {
  abilities: string[];
  abilityIds: string[];
};

const CLASS_NUMBERS = ['cost', ...CLASS_STATS] as const;
const CLASS_HINTS: Partial<Record<string, string>> = {
  cost: 'In gold, for each member.',
  strength: 'The damage of a strike or an arrow.',
  intelligence: 'The damage of a spell.',
};

export function useRpgKit(): Loading<RpgKit> {
  return useLoad(async (signal) => loadRpgKit(await loadCatalogue('rpg'), signal), []);
}

export function CharactersPage(): VNode {
  const kit = useRpgKit();
  const classes = kit.value?.classes ?? [];
  const shelf: Shelf<Schemas['Character'], { class: string }> = {
    route: 'characters',
    noun: 'character',
    title: 'Characters',
    lead: 'A character is an RPG fighter with a name and a record, whom any team can recruit.',
    columns: [
      {
        heading: 'Class',
        cell: (one) => <bdi>{classes.find(({ id }) => id === one.class)?.name}</bdi>,
      },
      { heading: 'Won–lost–drawn', cell: (one) => record(one.record), class: 'number optional' },
    ],
    blank: { class: 'FIGHTER' },
    designOf: (one) => ({ class: one.class }),
    fields: ({ bind }) => <ClassField classes={classes} {...bind('class')} />,
  };
  return <SavedShelf shelf={shelf} things={{ ...kit, value: kit.value?.characters }} />;
}

interface ClassFieldProps extends Pick<RpgKit, 'classes'> {
  value: string;
  onChange: (id: string) => void;
}

function ClassField({ classes, ...field }: ClassFieldProps): VNode {
  const options = useBuildable(classes).map((one) => ({
    value: one.id,
    label: one.updatedAt ? nameWithOwner(one) : one.name,
  }));
  // A copy of a student's character starts with a class that only that student may use.
  const unlisted = options.some(({ value }) => value === field.value)
    ? []
    : [{ value: field.value, label: 'Choose one' }];
  return <SelectField path="class" label="Class" options={[...unlisted, ...options]} {...field} />;
}

export function ClassesPage(): VNode {
  const kit = useRpgKit();
  const abilities = (kit.value?.abilities ?? []).map(({ name, description }) => ({
    value: name,
    label: words(name),
    hint: description,
  }));
  const shelf: Shelf<SavedClass, ClassDesign> = {
    route: 'character-classes',
    noun: 'class',
    title: 'Classes',
    lead: 'Classes of your own for the RPG, which teams recruit beside the built-in ones.',
    columns: [
      ...CLASS_NUMBERS.map((stat) => ({
        heading: words(stat),
        cell: (one: SavedClass) => count(one[stat]),
        class: stat === 'cost' ? ('number' as const) : ('number optional' as const),
      })),
      {
        heading: 'Abilities',
        cell: (one) => <bdi>{kit.value && abilityNamesOf(kit.value, one)}</bdi>,
      },
    ],
    blank: {
      cost: 100,
      health: 100,
      strength: 10,
      mana: 0,
      intelligence: 0,
      abilities: ['STRIKE'],
      abilityIds: [],
    },
    designOf: (one) => ({
      ...Object.fromEntries(CLASS_NUMBERS.map((stat) => [stat, one[stat]])),
      abilities: one.abilities,
      abilityIds: one.abilityIds,
    }),
    whenEmpty: Object.fromEntries(CLASS_NUMBERS.map((stat) => [stat, 0])),
    fields: ({ draft, revise, bind }) => (
      <>
        <div class="fields">
          {CLASS_NUMBERS.map((stat) => (
            <NumberField
              key={stat}
              path={stat}
              label={words(stat)}
              hint={CLASS_HINTS[stat]}
              min={0}
              placeholder={0}
              value={draft[stat]}
              onChange={(value) => revise({ [stat]: value })}
            />
          ))}
        </div>
        <Checklist path="abilities" label="Abilities" options={abilities} {...bind('abilities')} />
        <CustomAbilitiesField saved={kit.value?.customAbilities ?? []} {...bind('abilityIds')} />
      </>
    ),
  };
  const saved = kit.value?.classes.filter((one): one is SavedClass => one.updatedAt !== undefined);
  return <SavedShelf shelf={shelf} things={{ ...kit, value: saved }} />;
}

interface CustomAbilitiesFieldProps {
  saved: RpgKit['customAbilities'];
  value: string[];
  onChange: (ids: string[]) => void;
}

function CustomAbilitiesField({ saved, ...field }: CustomAbilitiesFieldProps): VNode {
  const buildable = useBuildable(saved);
  // A copy of a student's class starts with abilities that only that student may use.
  const ids = new Set([...buildable.map(({ id }) => id), ...field.value]);
  const options = [...ids].map((id) => {
    const one = saved.find((ability) => ability.id === id);
    return { value: id, label: one ? nameWithOwner(one) : 'Saved ability', hint: one?.description };
  });
  return (
    <Checklist path="abilityIds" label="Custom abilities" options={options} {...field}>
      <p class="muted">
        Up to four of those that you make under <a href="/abilities">Abilities</a>.
      </p>
    </Checklist>
  );
}
