import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { loadCatalogue } from '../api/catalogue.js';
import { useLoad } from '../api/hooks.js';
import { useAddress } from '../components/navigation.js';
import { setting } from '../format.js';
import { PartNumbers } from '../games/battle-bots/editor-fields.js';
import {
  attributesOf,
  defaultsOf,
  labelOf,
  loadBotKit,
  numbersOf,
  type PartName,
} from '../games/battle-bots/editor-kit.js';
import { SavedShelf, type Shelf } from './saved-shelf.js';

type Part = Schemas['Chassis'] | Schemas['Weapon'];

const PARTS = {
  chassis: { route: 'chassis', tab: 'Chassis' },
  weapon: { route: 'weapons', tab: 'Weapons' },
} as const;

export function PartsPage(): VNode {
  const { query, addressWith } = useAddress();
  const part: PartName = query.part === 'weapon' ? 'weapon' : 'chassis';
  const loading = useLoad(
    async (signal) => loadBotKit(await loadCatalogue('battleBots'), signal),
    [],
  );
  const kit = loading.value ?? { attributes: [] };
  const shelf: Shelf<Part, object> = {
    route: PARTS[part].route,
    noun: part,
    title: 'Parts',
    lead: 'A chassis or a weapon that is saved here can be built into many bots.',
    columns: [
      ...attributesOf(kit, part).map(({ name }) => ({
        heading: labelOf(name).label,
        cell: (one: Part) => `${setting(numbersOf(one)[name]!)}${labelOf(name).unit}`,
        class: 'number optional' as const,
      })),
      { heading: 'Points', cell: ({ points }) => points, class: 'number' },
    ],
    blank: {},
    designOf: numbersOf,
    fields: ({ draft, revise }) => (
      <PartNumbers
        {...{ kit, part }}
        path=""
        value={{ ...defaultsOf(kit, part), ...numbersOf(draft) }}
        onChange={revise}
      />
    ),
  };
  return (
    <SavedShelf key={part} shelf={shelf} things={{ ...loading, value: loading.value?.parts[part] }}>
      <nav class="tabs" aria-label="Part">
        {Object.entries(PARTS).map(([name, { tab }]) => (
          <a key={name} href={addressWith({ part: name })} aria-current={name === part && 'page'}>
            {tab}
          </a>
        ))}
      </nav>
    </SavedShelf>
  );
}
