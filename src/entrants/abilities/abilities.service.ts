import { Injectable } from '@nestjs/common';
import { quote } from '../../engine/input/fault.js';
import { refuseIfAny } from '../../engine/input/invalid-input.js';
import { abilityOf, readAbility } from '../../games/rpg/abilities.js';
import { designWith } from '../../games/rpg/classes.js';
import { checkClass } from '../../games/rpg/rules/check-class.js';
import type { AbilityDesign } from '../../games/rpg/rules/custom/design.js';
import { describeAbility } from '../../games/rpg/rules/custom/describe.js';
import { CharacterClassEntity } from '../characters/character.entity.js';
import type { Owners } from '../saved/owned-things.js';
import { SavedUseEntity } from '../saved/saved.entity.js';
import { SavedService, savedView, type Draft } from '../saved/saved.service.js';
import { AbilityEntity } from './ability.entity.js';
import type { AbilityView, UpdateAbilityInput } from './ability.shapes.js';

/** The ability's field that is to blame for a fault in a class's. */
const FIELD_AT_FAULT: Partial<Record<string, string>> = { mana: 'manaCost', health: 'condition' };

@Injectable()
export class AbilitiesService extends SavedService<AbilityEntity, AbilityView, UpdateAbilityInput> {
  protected readonly noun = 'ability';
  protected readonly entity = AbilityEntity;
  protected readonly keepsRecord = false;

  protected async draft(
    input: UpdateAbilityInput,
    current: AbilityEntity | null,
  ): Promise<Draft<AbilityEntity>> {
    const ability = readAbility(input, current);
    if (current) await this.refuseIfBreaking(current.id, ability);
    return { columns: ability, uses: [] };
  }

  protected present(rows: AbilityEntity[], owners: Owners): AbilityView[] {
    return rows.map((row) => ({
      ...savedView(row, owners),
      ...abilityOf(row),
      description: describeAbility(row),
    }));
  }

  /** Whoever may edit an ability may read every class that has it, so the faults tell no secret. */
  private async refuseIfBreaking(id: string, edited: AbilityDesign): Promise<void> {
    const { classes, abilities } = await this.classesWith(id);
    abilities.set(id, edited);
    refuseIfAny(
      classes.flatMap((user) => {
        const own = user.abilityIds!.map((abilityId) => abilities.get(abilityId)!);
        return checkClass(designWith(user, own)).map(({ path, message }) => ({
          path: FIELD_AT_FAULT[path] ?? 'effects',
          message: `This would break the class ${quote(user.name)} (${user.id}). ${message}`,
        }));
      }),
    );
  }

  /** The classes that have an ability, and all the abilities of those. */
  private classesWith(
    id: string,
  ): Promise<{ classes: CharacterClassEntity[]; abilities: Map<string, AbilityDesign> }> {
    return this.database.read(async (manager) => {
      const classes = await manager
        .createQueryBuilder(CharacterClassEntity, 'saved')
        .innerJoin(SavedUseEntity, 'own', 'own.userId = saved.id')
        .where('own.usedId = :id', { id })
        .orderBy('saved.id')
        .getMany();
      const rows = await manager
        .createQueryBuilder(AbilityEntity, 'saved')
        .innerJoin(SavedUseEntity, 'sibling', 'sibling.usedId = saved.id')
        .innerJoin(SavedUseEntity, 'own', 'own.userId = sibling.userId')
        .where('own.usedId = :id', { id })
        .getMany();
      return {
        classes,
        abilities: new Map<string, AbilityDesign>(rows.map((row) => [row.id, row])),
      };
    });
  }
}
