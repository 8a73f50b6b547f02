import { Injectable } from '@nestjs/common';
import { InvalidInput, refuseIfAny } from '../../engine/input/invalid-input.js';
import { designOf } from '../../games/rpg/classes.js';
import { checkClass } from '../../games/rpg/rules/check-class.js';
import { findBuiltInClass } from '../../games/rpg/rules/classes.js';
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

  protected draft(
    input: UpdateCharacterClassInput,
    current: CharacterClassEntity | null,
  ): Draft<CharacterClassEntity> {
    if (input.name !== undefined && findBuiltInClass(input.name)) {
      throw InvalidInput.at(
        'name',
        'A built-in class has this name. Choose another, or change that class with rules.classOverrides.',
      );
    }
    const design = designOf({ ...(current ?? BLANK), ...input });
    refuseIfAny(checkClass(design));
    return { columns: design, uses: [] };
  }

  protected present(rows: CharacterClassEntity[], owners: Owners): CharacterClassView[] {
    return rows.map((row) => ({ ...savedView(row, owners), ...designOf(row) }));
  }
}
