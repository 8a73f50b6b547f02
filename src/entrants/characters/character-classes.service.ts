import { Injectable } from '@nestjs/common';
import type { SavedLookup } from '../../engine/entry/saved.js';
import { joinPath, quote } from '../../engine/input/fault.js';
import { InvalidInput, readEach, refuseIfAny } from '../../engine/input/invalid-input.js';
import { requireAbility } from '../../games/rpg/abilities.js';
import { designOf, designWith } from '../../games/rpg/classes.js';
import { checkClass } from '../../games/rpg/rules/check-class.js';
import { findBuiltInClass } from '../../games/rpg/rules/classes.js';
import type { AbilityDesign } from '../../games/rpg/rules/custom/design.js';
import type { Owners } from '../saved/owned-things.js';
import { SavedService, savedView, type Draft } from '../saved/saved.service.js';
import { CharacterClassEntity } from './character.entity.js';
import type { CharacterClassView, UpdateCharacterClassInput } from './character.shapes.js';

const BLANK = { cost: 0, health: 0, strength: 0, mana: 0, intelligence: 0, abilities: [] };

@Injectable()
export class CharacterClassesService extends SavedService<
  CharacterClassEntity,
  CharacterClassView,
  UpdateCharacterClassInput
> {
  protected readonly noun = 'character class';
  protected readonly entity = CharacterClassEntity;
  protected readonly keepsRecord = false;

  protected async draft(
    input: UpdateCharacterClassInput,
    current: CharacterClassEntity | null,
    lookup: SavedLookup,
  ): Promise<Draft<CharacterClassEntity>> {
    if (input.name !== undefined && findBuiltInClass(input.name)) {
      throw InvalidInput.at(
        'name',
        'A built-in class has this name. Choose another, or change that class with rules.classOverrides.',
      );
    }
    const design = designOf({ ...(current ?? BLANK), ...input });
    const abilityIds = input.abilityIds ?? current?.abilityIds ?? [];
    refuseIfAny(checkClass(designWith(design, await readAbilities(abilityIds, lookup))));
    return { columns: { ...design, abilityIds }, uses: abilityIds };
  }

  protected present(rows: CharacterClassEntity[], owners: Owners): CharacterClassView[] {
    return rows.map((row) => ({
      ...savedView(row, owners),
      ...designOf(row),
      abilityIds: row.abilityIds ?? [],
    }));
  }
}

function readAbilities(ids: string[], lookup: SavedLookup): Promise<AbilityDesign[]> {
  return readEach(
    ids,
    (_id, index) => joinPath('abilityIds', index),
    async (id, index) => {
      const ability = await requireAbility(id, lookup, '');
      if (ids.indexOf(id) === index) return ability;
      throw InvalidInput.at(
        '',
        `${quote(ability.name)} is listed more than once. List each ability once.`,
      );
    },
  );
}
