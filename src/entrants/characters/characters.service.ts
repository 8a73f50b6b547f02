import { Injectable } from '@nestjs/common';
import type { SavedLookup } from '../../engine/entry/saved.js';
import { requireClass, usesOfClass } from '../../games/rpg/classes.js';
import type { Owners } from '../saved/owned-things.js';
import { SavedService, savedView, type Draft } from '../saved/saved.service.js';
import { CharacterEntity } from './character.entity.js';
import type { CharacterView, UpdateCharacterInput } from './character.shapes.js';

@Injectable()
export class CharactersService extends SavedService<
  CharacterEntity,
  CharacterView,
  UpdateCharacterInput
> {
  protected readonly noun = 'character';
  protected readonly entity = CharacterEntity;
  protected readonly keepsRecord = true;

  protected async draft(
    input: UpdateCharacterInput,
    current: CharacterEntity | null,
    lookup: SavedLookup,
  ): Promise<Draft<CharacterEntity>> {
    const characterClass = await requireClass(input.class ?? current!.class, lookup);
    return { columns: { class: characterClass.key }, uses: usesOfClass(characterClass) };
  }

  protected async present(rows: CharacterEntity[], owners: Owners): Promise<CharacterView[]> {
    const recordOf = await this.records.of(rows);
    return rows.map((row) => ({
      ...savedView(row, owners),
      class: row.class,
      record: recordOf(row.id),
    }));
  }
}
