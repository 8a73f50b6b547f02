// A bot's chassis and weapon, as inputs give them.
import { requireSaved, type SavedLookup, type SavedRow } from '../../engine/entry/saved.js';
import type { Attribute } from '../../engine/game-support.js';
import {
  id,
  inputShape,
  integer,
  json,
  MAX_METADATA_BYTES,
  name,
  number,
  object,
  type Field,
  type Given,
  type NamedShape,
} from '../../engine/input/fields.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { mapValues } from '../../engine/input/json.js';
import {
  ACCURACY_STEP,
  chassisOf,
  DEFAULT_CHASSIS,
  DEFAULT_WEAPON,
  MAX_ACCURACY_PERCENT,
  MAX_RECHARGE_SECONDS,
  pointsOf,
  weaponOf,
  type Chassis,
  type Weapon,
} from './rules/build.js';

/** Far above any budget, so that too much is refused with its points itemised. */
const MAX_STAT = 100;
const DEFAULTS = { ...DEFAULT_CHASSIS, ...DEFAULT_WEAPON };

type Stat = keyof typeof DEFAULTS;

/** A null `step` allows fractions. */
const STATS: Record<Stat, { meaning: string; min: number; max: number; step: number | null }> = {
  health: {
    meaning: 'A bot is destroyed when this falls below 0.',
    min: 1,
    max: MAX_STAT,
    step: 1,
  },
  radius: { meaning: 'Its size, which costs no points.', min: 0.25, max: 1, step: null },
  damage: { meaning: 'The health that a hit takes.', min: 1, max: MAX_STAT, step: 1 },
  range: { meaning: 'How far it reaches, edge to edge.', min: 1, max: MAX_STAT, step: 1 },
  accuracyPercent: {
    meaning: 'The chance of a hit, in tens.',
    min: DEFAULTS.accuracyPercent,
    max: MAX_ACCURACY_PERCENT,
    step: ACCURACY_STEP,
  },
  rechargeSeconds: {
    meaning: 'The time between shots.',
    min: 1,
    max: MAX_RECHARGE_SECONDS,
    step: 1,
  },
};

export const BOT_ATTRIBUTES = (Object.keys(STATS) as Stat[]).map((name): Attribute => {
  const { meaning: description, ...bounds } = STATS[name];
  const stepUp = { ...DEFAULTS, [name]: DEFAULTS[name] + (bounds.step ?? 0) };
  return {
    name,
    description,
    part: name in DEFAULT_CHASSIS ? 'chassis' : 'weapon',
    default: DEFAULTS[name],
    ...bounds,
    pointsPerStep: pointsOf({ chassis: stepUp, weapon: stepUp }),
  };
});

export function statField(stat: Stat): Field<number> {
  const { meaning, step, ...bounds } = STATS[stat];
  return step === null
    ? number(meaning, bounds)
    : integer(meaning, { ...bounds, ...(step > 1 && { step }) });
}

type Optional<Value> = Field<Value> & { optional: true };

const LABELS = {
  name: name('Its name.', { optional: true }),
  metadata: json('Your own data, if the part is saved. Null removes it.', {
    clearable: true,
    max: MAX_METADATA_BYTES,
  }),
};

function partInput<Part extends Chassis | Weapon>(
  typeName: string,
  noun: string,
  part: Part,
): NamedShape<Record<keyof Part & string, Optional<number>> & typeof LABELS> {
  const stats = mapValues(part, (usual, stat): Optional<number> => {
    const field = statField(stat as Stat);
    return {
      ...field,
      description: `${field.description} A new part has ${String(usual)}.`,
      optional: true,
    };
  });
  return inputShape(
    typeName,
    `A ${noun} given in place, or changes to one. What is left out stays.`,
    { ...stats, ...LABELS },
  );
}

export const CHASSIS_INPUT = partInput('ChassisInput', 'chassis', DEFAULT_CHASSIS);
export const WEAPON_INPUT = partInput('WeaponInput', 'weapon', DEFAULT_WEAPON);

export const PART_CHOICES = {
  chassis: object('Its chassis, in place.', CHASSIS_INPUT, { optional: true }),
  chassisId: id('A saved chassis, instead of `chassis`.', { optional: true }),
  weapon: object('Its weapon, in place.', WEAPON_INPUT, { optional: true }),
  weaponId: id('A saved weapon, instead of `weapon`.', { optional: true }),
};

export type PartChanges<Numbers> = Partial<Numbers> & Given<typeof LABELS>;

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

interface SavedPart {
  madeInPlace: boolean;
  metadata: object | null;
  updatedAt: number;
}

/** A part as an input asks for it: changes given in place, laid over a saved part or the default. */
export interface ChosenPart<Numbers> {
  base: (SavedRow & Numbers & SavedPart) | undefined;
  name: string | undefined;
  metadata: object | null | undefined;
  numbers: Numbers;
}

export async function choosePart<Numbers extends object>(
  slot: PartSlot<Numbers>,
  choices: Given<typeof PART_CHOICES>,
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
      : await requireSaved<Numbers & SavedPart>(lookup, table, {
          noun,
          id,
          path: idField,
        });
  return {
    base,
    name: given?.name,
    metadata: given?.metadata,
    numbers: slot.numbersOf(given, base),
  };
}
