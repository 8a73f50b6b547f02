import type { Type } from '@nestjs/common';
import { InvalidInput } from '../../../platform/errors/invalid-input.js';
import { requireSaved, type SavedLookup } from '../../../saved/saved-lookup.js';
import { savedView } from '../../../saved/saved.service.js';
import {
  chassisOf,
  chassisPoints,
  weaponOf,
  weaponPoints,
  type Chassis,
  type Weapon,
} from '../rules/index.js';
import { ChassisEntity, WeaponEntity, type PartEntity } from './part.entity.js';
import type { PartView } from './part.shapes.js';

export type PartRow<Numbers> = PartEntity & Numbers;
export type PartChanges<Numbers> = Partial<Numbers> & { name?: string };

/** All that differs between a chassis and a weapon, so that the rest is written once. */
export interface PartKind<Numbers extends object> {
  noun: 'chassis' | 'weapon';
  idField: 'chassisId' | 'weaponId';
  entity: Type<PartRow<Numbers>>;
  numbersOf(given?: Partial<Numbers>, base?: Numbers): Numbers;
  pointsOf(numbers: Numbers): number;
}

export const CHASSIS: PartKind<Chassis> = {
  noun: 'chassis',
  idField: 'chassisId',
  entity: ChassisEntity,
  numbersOf: chassisOf,
  pointsOf: chassisPoints,
};

export const WEAPON: PartKind<Weapon> = {
  noun: 'weapon',
  idField: 'weaponId',
  entity: WeaponEntity,
  numbersOf: weaponOf,
  pointsOf: weaponPoints,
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
  kind: PartKind<Numbers>,
  choices: PartChoices,
  lookup: SavedLookup,
  currentId?: string,
): Promise<ChosenPart<Numbers>> {
  const { noun, idField, entity } = kind;
  const given = choices[noun] as PartChanges<Numbers> | undefined;
  if (given && choices[idField] !== undefined) {
    throw InvalidInput.at(idField, `Give either ${noun} or ${idField}, not both.`);
  }
  const id = choices[idField] ?? currentId;
  const base =
    id === undefined ? undefined : await requireSaved(lookup, entity, { noun, id, path: idField });
  return { base, name: given?.name, numbers: kind.numbersOf(given, base) };
}

export function partView<Numbers extends object>(
  kind: PartKind<Numbers>,
  row: PartRow<Numbers>,
): PartView & Numbers {
  const { madeInPlace } = row;
  return { ...savedView(row), ...kind.numbersOf(row), points: kind.pointsOf(row), madeInPlace };
}
