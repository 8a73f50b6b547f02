import { requireSaved } from '../../engine/entry/require-saved.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import type { PartEntity } from '../../entrants/bots/part.entity.js';
import type { SavedLookup } from '../../platform/database/saved-lookup.js';
import { chassisOf, weaponOf, type Chassis, type Weapon } from './rules/index.js';

export type PartRow<Numbers> = PartEntity & Numbers;
export type PartChanges<Numbers> = Partial<Numbers> & { name?: string };

/** A place in a bot that an input fills with a part. */
export interface PartSlot<Numbers extends object> {
  noun: 'chassis' | 'weapon';
  idField: 'chassisId' | 'weaponId';
  table: string;
  numbersOf(given?: Partial<Numbers>, base?: Numbers): Numbers;
}

export const CHASSIS_SLOT: PartSlot<Chassis> = {
  noun: 'chassis',
  idField: 'chassisId',
  table: 'chassis',
  numbersOf: chassisOf,
};

export const WEAPON_SLOT: PartSlot<Weapon> = {
  noun: 'weapon',
  idField: 'weaponId',
  table: 'weapons',
  numbersOf: weaponOf,
};

/** How an input gives a bot's parts. */
export interface PartChoices {
  chassis?: PartChanges<Chassis>;
  chassisId?: string;
  weapon?: PartChanges<Weapon>;
  weaponId?: string;
}

/** A part as an input asks for it: changes given in place, laid over a saved part or the default. */
export interface ChosenPart<Numbers> {
  base: PartRow<Numbers> | undefined;
  name: string | undefined;
  numbers: Numbers;
}

export async function choosePart<Numbers extends object>(
  slot: PartSlot<Numbers>,
  choices: PartChoices,
  lookup: SavedLookup,
  currentId?: string,
): Promise<ChosenPart<Numbers>> {
  const { noun, idField, table } = slot;
  const given = choices[noun] as PartChanges<Numbers> | undefined;
  if (given && choices[idField] !== undefined) {
    throw InvalidInput.at(idField, `Give either ${noun} or ${idField}, not both.`);
  }
  const id = choices[idField] ?? currentId;
  const base =
    id === undefined
      ? undefined
      : await requireSaved<PartRow<Numbers>>(lookup, table, { noun, id, path: idField });
  return { base, name: given?.name, numbers: slot.numbersOf(given, base) };
}
