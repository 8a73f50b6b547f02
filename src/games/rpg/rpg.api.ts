import { termsOf } from '../../entrants/catalogue/game.shapes.js';
import { CharacterClassEntity } from '../../entrants/characters/character-class.entity.js';
import { CharacterEntity } from '../../entrants/characters/character.entity.js';
import { RpgModule } from '../../entrants/characters/characters.module.js';
import { memberRows } from '../../entrants/characters/member-rows.js';
import type { GameApi } from '../game-api.js';
import { RPG_EVENTS } from './events.view.js';
import { RPG_EXAMPLES } from './examples.js';
import { designOf } from './find-class.js';
import { checkRoster } from './members.js';
import { rpgRecruiter } from './recruiter.js';
import { RpgRosterInput, RpgRosterView, RpgSideInput } from './roster.shapes.js';
import { RpgRulesInput } from './rules.input.js';
import { ABILITIES, BASE_CLASS_KEYS, BUILT_IN_CLASSES, rpg } from './rules/index.js';
import { rpgSearch } from './search.js';
import { RpgStatisticsView } from './statistics.view.js';

export const rpgApi: GameApi = {
  engine: rpg,
  title: 'RPG',
  description: 'Two parties, recruited for the same gold, take turns until one is wiped out.',
  module: RpgModule,
  entities: [CharacterEntity, CharacterClassEntity],
  sideInput: RpgSideInput,
  rulesInput: RpgRulesInput,
  recruiter: rpgRecruiter,
  team: { input: RpgRosterInput, view: RpgRosterView, check: checkRoster, rows: memberRows },
  search: rpgSearch,
  examples: RPG_EXAMPLES,
  events: RPG_EVENTS,
  statistics: RpgStatisticsView,
  catalogue: {
    abilities: termsOf(ABILITIES),
    classes: BUILT_IN_CLASSES.map((builtIn) => ({
      name: builtIn.key,
      description: builtIn.abilities.map((name) => ABILITIES[name].description).join(' '),
      details: {
        title: builtIn.name,
        base: BASE_CLASS_KEYS.includes(builtIn.key),
        ...designOf(builtIn),
      },
    })),
  },
};
