import type { GameEditor } from '../editor.js';
import { teamStore } from '../team-store.js';
import cover from './cover.svg';
import { PartyFields } from './editor-fields.js';
import { loadRpgKit, type Party, type RpgKit } from './editor-kit.js';
import { PartySummary } from './editor-summary.js';

export const rpgEditor: GameEditor<Party, RpgKit> = {
  cover,
  loadKit: loadRpgKit,
  blank: { members: [] },
  Fields: PartyFields,
  Summary: PartySummary,
  store: teamStore('rpg'),
  budget: ({ cost }, { gold }) => ({
    unit: 'gold',
    spent: cost,
    limit: typeof gold === 'number' ? gold : undefined,
  }),
  sampleFile: 'team,player,class,row\nOwls,Talon,Fighter,front\n,Hoot,Mage,back',
  mainRules: ['gold', 'exactGold', 'formation'],
  // The default of 200 buys two Fighters at most.
  openingRules: { gold: 1200 },
  showsEnemy: true,
  fitRules: ({ cost }, rules) =>
    cost && rules.exactGold !== false ? { ...rules, gold: cost } : rules,
};
