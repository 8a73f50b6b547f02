import { defineGame } from '../../engine/define-game.js';
import { roleSearch } from '../../engine/role-mixes.js';
import { highlights } from './highlights.js';
import { measures } from './measures.js';
import { classic } from './playbooks/classic/classic.js';
import { veteran } from './playbooks/veteran/veteran.js';
import { recruiter, ROSTER_FIELDS, team } from './roster.js';
import type { FlagLineup } from './rules/config.js';
import { FLAG_EVENTS } from './rules/events.js';
import { announce, narrate } from './rules/narrate.js';
import { ROLES } from './rules/roles.js';
import { space } from './rules/rosters.js';
import {
  FLAG_RULES,
  MAX_TEAM_SIZE,
  MIN_TEAM_SIZE,
  ticksOf,
  withinBounds,
  type FlagRules,
} from './rules/rules.js';
import { setup } from './rules/setup.js';
import { FLAG_STATISTICS, statistics } from './rules/statistics.js';
import { begin, outcome, sight, step } from './rules/step.js';
import { scenery, score, view } from './rules/view.js';
import { seam } from './seam.js';

const PLAYBOOKS = {
  CLASSIC: { description: 'Each player follows its role by itself.' },
  VETERAN: {
    description: 'Attacks in waves, draws guards away, escorts its carrier and marks one to one.',
  },
};

const EXAMPLES = `team,color,player,role,sprinter
Ravens,royalblue,Cat,raider,yes
,,Fox,flanker,yes
,,Owl,catcher,
,,Elk,rescuer,
,,Ox,defender,
,,Hare,interceptor,yes
Geegees,crimson,Dog,raider,yes
,,Wren,raider,
,,Stoat,flanker,yes
,,Kite,scout,
,,Mole,rescuer,
,,Boar,defender,
Tortoises,olivedrab,Newt,raider,
,,Toad,rescuer,
,,Lynx,catcher,yes
,,Crab,defender,
,,Yak,defender,
,,Hawk,interceptor,yes
`;

export const captureTheFlag = defineGame({
  id: 'captureTheFlag',
  rulesVersion: 1,
  title: 'Capture the Flag',
  description: "Two teams race to bring the other's flag home, and jail the intruders they catch.",
  fields: {
    side: ROSTER_FIELDS,
    rules: FLAG_RULES,
    events: FLAG_EVENTS,
    statistics: FLAG_STATISTICS,
  },
  tickLimit: ({ rules }) => ticksOf(withinBounds(rules).timeLimitSeconds),
  setup,
  begin,
  sight,
  playbooks: { CLASSIC: classic, VETERAN: veteran },
  seam,
  step,
  outcome,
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
  team,
  search: roleSearch<FlagRules, FlagLineup>(
    30_000,
    { usual: MIN_TEAM_SIZE, max: MAX_TEAM_SIZE },
    space,
  ),
  league: { rules: { maxTeamSize: MIN_TEAM_SIZE, maxSprinters: 2 }, matchesPerSide: 1 },
  catalogue: { playbooks: PLAYBOOKS, roles: ROLES },
  examples: EXAMPLES,
});
