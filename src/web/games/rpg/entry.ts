import type { GameEntry } from '../game-entry.js';
import cover from './cover.svg';
import type { Party, RpgKit } from './editor-kit.js';
import { rpgEditor } from './editor.js';
import { rpgRuleText } from './rule-text.js';
import { Battlefield } from './stage/battlefield.js';
import { BattleDetails } from './stage/details.js';
import { rpgStudy } from './study.js';
import './stage/stage.css';

export const rpg: GameEntry<'rpg', Party, RpgKit> = {
  title: 'RPG',
  entrant: 'team',
  cover,
  editor: rpgEditor,
  staging: {
    Stage: Battlefield,
    Details: BattleDetails,
    keyTypes: ['DEATH', 'RAISE', 'KABOOM', 'BERSERK', 'CALM'],
    scoreLabel: 'Hit points',
    nameTick: (tick) => `Turn ${tick}`,
  },
  ruleText: rpgRuleText,
  practice: {
    lineup: {
      members: [{ class: 'FIGHTER' }, { class: 'FIGHTER' }, { class: 'RANGER' }, { class: 'MAGE' }],
    },
    about: 'two Fighters, a Ranger and a Mage',
  },
  study: rpgStudy,
};
