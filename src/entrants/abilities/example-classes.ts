import type { INestApplicationContext } from '@nestjs/common';
import { isSameJson } from '../../engine/input/json.js';
import { abilityOf, readAbility } from '../../games/rpg/abilities.js';
import { EXAMPLE_CLASSES } from '../../games/rpg/example-classes.js';
import { rpg } from '../../games/rpg/game.js';
import type { Caller } from '../../platform/caller.js';
import { CharacterClassesService } from '../characters/character-classes.service.js';
import { AbilitiesService } from './abilities.service.js';

/** Stores the RPG's example classes and their abilities, but for classes whose names are taken. */
export async function storeExampleClasses(
  app: INestApplicationContext,
  caller: Caller,
): Promise<{ gameTitle: string; names: string[] }> {
  const abilities = app.get(AbilitiesService);
  const classes = app.get(CharacterClassesService);
  const names: string[] = [];
  for (const { customAbilities, ...design } of EXAMPLE_CLASSES) {
    const { items: namesakes } = await classes.list(caller, { name: design.name, owned: false });
    if (namesakes.length > 0) continue;
    const abilityIds: string[] = [];
    for (const input of customAbilities) {
      // One that outlived its class serves again, unless it has been edited.
      const { items } = await abilities.list(caller, { name: input.name, owned: false });
      const kept = items.find((one) => isSameJson(abilityOf(one), readAbility(input, null)));
      abilityIds.push((kept ?? (await abilities.create(caller, input))).id);
    }
    names.push((await classes.create(caller, { ...design, abilityIds })).name);
  }
  return { gameTitle: rpg.title, names };
}
