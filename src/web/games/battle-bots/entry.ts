import type { GameEntry } from '../game-entry.js';
import cover from './cover.svg';
import type { BotKit, BotSide } from './editor-kit.js';
import { battleBotsEditor } from './editor.js';
import { Ring, RingLegend } from './stage/ring.js';
import './stage/stage.css';

export const battleBots: GameEntry<'battleBots', BotSide, BotKit> = {
  title: 'BattleBots',
  entrant: 'bot',
  cover,
  editor: battleBotsEditor,
  playbook: 'VETERAN',
  staging: {
    Stage: Ring,
    Details: RingLegend,
    keyTypes: ['SHOT', 'DESTROYED', 'DECISION'],
    isKey: (event) => event.type !== 'SHOT' || event.hit,
    scoreLabel: 'Health',
    reasons: { DESTROYED: 'Its rival blew up', TIME_LIMIT: 'Judged at the time limit' },
  },
  practice: { lineup: { tactic: 'CHARGE' }, about: 'the default bot' },
  study: {
    builds: 'It looks through every legal build, with every tactic.',
    scoreTitle: 'Health left',
    hasMegaBot: true,
  },
};
