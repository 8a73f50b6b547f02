import { defineGame } from '../../engine/define-game.js';
import { highlights } from './highlights.js';
import { measures } from './measures.js';
import { BOT_ATTRIBUTES } from './parts.js';
import { classic } from './playbooks/classic.js';
import { veteran } from './playbooks/veteran/veteran.js';
import { recruiter, ROSTER_FIELDS } from './roster.js';
import { BATTLE_BOTS_EVENTS } from './rules/events.js';
import { announce, narrate } from './rules/narrate.js';
import { BATTLE_BOTS_RULES } from './rules/rules.js';
import { setup, tickLimit } from './rules/setup.js';
import { space } from './rules/space.js';
import { BATTLE_BOTS_STATISTICS, statistics } from './rules/statistics.js';
import { sight, step } from './rules/step.js';
import { TACTICS } from './rules/tactics.js';
import { scenery, score, view } from './rules/view.js';
import { seam } from './seam.js';

/** Each spends all six points. Zap and Wasp share a weapon. */
const EXAMPLES = `bot,color,tactic,health,radius,weapon,damage,range,accuracy,recharge
Zap,gold,charge,3,0.5,Laser1,5,1,60,5
Wasp,orange,hold,3,0.35,Laser1,,,,
Anvil,slategray,charge,6,0.9,Hammer,1,1,30,1
Longshot,seagreen,kite,1,0.4,Rail gun,2,5,50,3
Buzzsaw,crimson,charge,2,0.6,Saw,2,1,60,1
`;

const PLAYBOOKS = {
  CLASSIC: { description: 'Follows its tactic, whatever the enemy has.' },
  VETERAN: { description: 'Plays to both ranges, both weapons’ recharge and the clock.' },
};

export const battleBots = defineGame({
  id: 'battleBots',
  rulesVersion: 1,
  title: 'BattleBots',
  description: 'Two robots, built for the same points, drive and shoot until one blows up.',
  wording: { match: 'duel', side: 'A bot: saved (`id`), drawn (`random`) or given in place.' },
  fields: {
    side: ROSTER_FIELDS,
    rules: BATTLE_BOTS_RULES,
    events: BATTLE_BOTS_EVENTS,
    statistics: BATTLE_BOTS_STATISTICS,
  },
  tickLimit,
  setup,
  sight,
  playbooks: { CLASSIC: classic, VETERAN: veteran },
  seam,
  step,
  outcome: (duel) => duel.outcome,
  score,
  view,
  scenery,
  statistics,
  measures,
  narrate,
  announce,
  highlights,
  recruiter,
  hasFairSides: true,
  savedIn: 'bots',
  search: { defaultTrials: 1_200_000, scope: (_options, { maxPoints }) => ({ maxPoints }), space },
  league: { rules: {}, matchesPerSide: 2 },
  catalogue: { playbooks: PLAYBOOKS, tactics: TACTICS, attributes: BOT_ATTRIBUTES },
  examples: EXAMPLES,
});
