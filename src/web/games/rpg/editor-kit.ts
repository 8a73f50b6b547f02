import { allItems, api, LARGEST_PAGE, type Schemas } from '../../api/api.js';
import { readableOnly } from '../../api/ownership.js';
import { byName } from '../../api/saved-entrants.js';
import type { SideOf } from '../../api/sides.js';
import { words } from '../../format.js';

export type Party = SideOf<'rpg'>;
export type Member = Schemas['RpgMemberInput'];

/** A class, built in or saved. Its `id` is what a member gives as `class`. */
export type CharacterClass = Partial<Schemas['CharacterClass']> &
  Omit<Schemas['CharacterClass'], 'createdAt' | 'updatedAt' | 'withheld'> & {
    /** Whether it is in the pool when the rules name none. */
    base?: boolean;
  };
type BuiltInDetails = Omit<CharacterClass, 'id' | 'name' | 'abilityIds'> & { title: string };

export const CLASS_STATS = ['health', 'strength', 'mana', 'intelligence'] as const;

export interface RpgKit {
  classes: CharacterClass[];
  characters: Schemas['Character'][];
  abilities: Schemas['GameTerm'][];
  customAbilities: Schemas['Ability'][];
  /** The conditions, targets and effects of which those are made. */
  abilityTerms: Schemas['GameTerm'][];
}

export async function loadRpgKit(catalogue: Schemas['Game'], signal: AbortSignal): Promise<RpgKit> {
  const [saved, characters, customAbilities] = await Promise.all([
    byName(
      allItems((after) =>
        api.GET('/v1/character-classes', {
          params: { query: { ...readableOnly(), first: LARGEST_PAGE, after } },
          signal,
        }),
      ),
    ),
    byName(
      allItems((after) =>
        api.GET('/v1/characters', {
          params: { query: { ...readableOnly(), first: LARGEST_PAGE, after } },
          signal,
        }),
      ),
    ),
    byName(
      allItems((after) =>
        api.GET('/v1/abilities', {
          params: { query: { ...readableOnly(), first: LARGEST_PAGE, after } },
          signal,
        }),
      ),
    ),
  ]);
  const builtIn = catalogue.classes.map(({ name, details }) => {
    const { title, ...design } = details as unknown as BuiltInDetails;
    return { ...design, id: name, name: title, abilityIds: [] };
  });
  const { abilities, abilityTerms } = catalogue;
  return { classes: [...builtIn, ...saved], characters, abilities, customAbilities, abilityTerms };
}

/** Such as "Strike, Mend". */
export function abilityNamesOf(kit: RpgKit, { abilities, abilityIds }: CharacterClass): string {
  const custom = abilityIds.map(
    (id) => kit.customAbilities.find((one) => one.id === id)?.name ?? 'Saved ability',
  );
  return [...abilities.map(words), ...custom].join(', ');
}

export function characterOf(kit: RpgKit, member: Member): Schemas['Character'] | undefined {
  return kit.characters.find(({ id }) => id === member.characterId);
}

export function classOf(kit: RpgKit, member: Member): CharacterClass | undefined {
  const key = member.class ?? characterOf(kit, member)?.class;
  return kit.classes.find(({ id }) => id === key);
}

/** A key that may only submit cannot read the name of a saved class. */
export function classNameOf(kit: RpgKit, member: Member): string {
  return classOf(kit, member)?.name ?? 'Saved class';
}
