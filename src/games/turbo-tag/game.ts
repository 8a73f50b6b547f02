import { defineGame } from '../../engine/define-game.js';
import { roleSearch } from '../../engine/role-mixes.js';
import { highlights } from './highlights.js';
import { measures } from './measures.js';
import { classic, classicFormation } from './playbooks/classic/classic.js';
import { veteran } from './playbooks/veteran/veteran.js';
import { PLAYER_ATTRIBUTES, recruiter, ROSTER_FIELDS, team } from './roster.js';
import { HALVES, outcome } from './rules/clock.js';
import type { TurboTagLineup } from './rules/config.js';
import { TURBO_TAG_EVENTS } from './rules/events.js';
import { announce, narrate } from './rules/narrate.js';
import { ROLES } from './rules/roles.js';
import { MAX_TEAM_SIZE, TURBO_TAG_RULES, type TurboTagRules } from './rules/rules.js';
import { halfTicksOf, setup } from './rules/setup.js';
import { space } from './rules/space.js';
import { statistics, TURBO_TAG_STATISTICS } from './rules/statistics.js';
import { begin, sight, step } from './rules/step.js';
import { scenery, score, view } from './rules/view.js';
import { seam } from './seam.js';

/** One team that goes for goals, one for bands, and one that defends. */
const EXAMPLES = `team,color,player,role,speed,agility,throwing
Comets,darkorange,Flare,striker,5,3,7
,,Nova,striker,6,3,6
,,Orbit,playmaker,5,4,6
,,Crater,defender,5,7,3
,,Halo,keeper,4,7,4
Magpies,indigo,Swoop,hunter,7,6,2
,,Filch,hunter,6,7,2
,,Glint,striker,5,4,6
,,Thorn,defender,5,6,4
,,Perch,keeper,4,7,4
,,Chatter,playmaker,5,5,5
Badgers,teal,Sett,keeper,4,7,4
,,Stripe,defender,5,7,3
,,Claw,defender,6,6,3
,,Burrow,defender,5,5,5
,,Snout,playmaker,5,4,6
,,Dash,striker,7,3,5
,,Brock,hunter,6,6,3
`;

const PLAYBOOKS = {
  CLASSIC: {
    description: 'Keeps to its places, shoots when closed down, and tags whoever is near.',
  },
  VETERAN: {
    description: 'Passes to the open player, marks, shares out its bands and plays the clock.',
  },
};

export const turboTag = defineGame({
  id: 'turboTag',
  rulesVersion: 1,
  title: 'Turbo Tag',
  description: "Two teams throw a ball into each other's goal, and tag each other to steal bands.",
  fields: {
    side: ROSTER_FIELDS,
    rules: TURBO_TAG_RULES,
    events: TURBO_TAG_EVENTS,
    statistics: TURBO_TAG_STATISTICS,
  },
  tickLimit: (config) => HALVES * halfTicksOf(config),
  setup: (config, random) => setup(config, random, classicFormation),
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
  search: roleSearch<TurboTagRules, TurboTagLineup>(
    7000,
    { usual: TURBO_TAG_RULES.minPlayers.default, max: MAX_TEAM_SIZE },
    space,
  ),
  catalogue: { playbooks: PLAYBOOKS, roles: ROLES, attributes: PLAYER_ATTRIBUTES },
  examples: EXAMPLES,
});
