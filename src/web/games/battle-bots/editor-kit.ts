import { allItems, api, LARGEST_PAGE, type Schemas } from '../../api/api.js';
import { readableOnly } from '../../api/ownership.js';
import { byName } from '../../api/saved-entrants.js';
import type { SideOf } from '../../api/sides.js';
import { words } from '../../format.js';

export type BotSide = SideOf<'battleBots'>;
export type PartName = 'chassis' | 'weapon';
type SavedPart = Schemas['Chassis'] | Schemas['Weapon'];
type Numbers = Record<string, number>;

const UNITS: Record<string, string> = { Percent: '%', Seconds: 's' };

export interface BotKit extends Pick<Schemas['Game'], 'tactics' | 'attributes'> {
  /** Those that were saved by themselves, to be shared. */
  parts: Record<PartName, SavedPart[]>;
}

export async function loadBotKit(
  { tactics, attributes }: Schemas['Game'],
  signal: AbortSignal,
): Promise<BotKit> {
  const list = async (route: '/v1/chassis' | '/v1/weapons'): Promise<SavedPart[]> => {
    const parts = await byName(
      allItems<SavedPart>((after) =>
        api.GET(route, {
          params: { query: { ...readableOnly(), first: LARGEST_PAGE, after } },
          signal,
        }),
      ),
    );
    return parts.filter(({ madeInPlace }) => !madeInPlace);
  };
  const [chassis, weapon] = await Promise.all([list('/v1/chassis'), list('/v1/weapons')]);
  return { tactics, attributes, parts: { chassis, weapon } };
}

/** What a part is made of, without its name, its dates and its price. */
export function numbersOf(part: object): Numbers {
  return Object.fromEntries(
    Object.entries(part).filter(
      (entry): entry is [string, number] => typeof entry[1] === 'number' && entry[0] !== 'points',
    ),
  );
}

export function attributesOf(
  { attributes }: Pick<BotKit, 'attributes'>,
  part: PartName,
): Schemas['GameAttribute'][] {
  return attributes.filter((attribute) => attribute.part === part);
}

export function defaultsOf(kit: Pick<BotKit, 'attributes'>, part: PartName): Numbers {
  return Object.fromEntries(attributesOf(kit, part).map((one) => [one.name, one.default]));
}

/** Every number of a bot's part, whether that is saved, given in place or left to its defaults. */
export function partOf(kit: BotKit, bot: BotSide, part: PartName): Numbers {
  const given = bot[part] ?? kit.parts[part].find(({ id }) => id === bot[`${part}Id`]) ?? {};
  return { ...defaultsOf(kit, part), ...numbersOf(given) };
}

/** `accuracyPercent` gives "Accuracy" and "%". */
export function labelOf(name: string): { label: string; unit: string } {
  const [, stem = name, suffix = ''] = /^(.*)(Percent|Seconds)$/.exec(name) ?? [];
  return { label: words(stem), unit: UNITS[suffix] ?? '' };
}
