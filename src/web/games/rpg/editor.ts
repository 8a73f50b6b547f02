import type { GameEditor } from '../../editor/game-editor.js';
import { teamStore } from '../../editor/team-store.js';
import { PartyFields } from './editor-fields.js';
import { loadRpgKit, type Party, type RpgKit } from './editor-kit.js';
import { PartySummary } from './editor-summary.js';

export const rpgEditor: GameEditor<Party, RpgKit> = {
  loadKit: loadRpgKit,
  blank: { members: [] },
  Fields: PartyFields,
  Summary: PartySummary,
  store: teamStore('rpg', 'team,player,class,row\nOwls,Talon,Fighter,front\n,Hoot,Mage,back'),
  budget: ({ cost }, { gold }) => ({
    unit: 'gold',
    spent: cost,
    limit: typeof gold === 'number' ? gold : undefined,
  }),
  mainRules: ['gold', 'exactGold', 'formation'],
  // The default of 200 buys two Fighters at most.
  openingRules: { gold: 1200 },
  showsEnemy: true,
  costRule: 'gold',
};
