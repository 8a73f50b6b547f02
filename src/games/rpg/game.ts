import { defineGame } from '../../engine/define-game.js';
import type { Choices } from '../../engine/game-support.js';
import { designOf } from './classes.js';
import { highlights } from './highlights.js';
import { measures } from './measures.js';
import { ROSTER_FIELDS } from './members.js';
import { classic } from './playbooks/classic.js';
import { veteran } from './playbooks/veteran/veteran.js';
import { recruiter } from './recruiter.js';
import { ABILITIES } from './rules/abilities/catalogue.js';
import { BASE_CLASS_KEYS, BUILT_IN_CLASSES } from './rules/classes.js';
import { CONDITIONS, EFFECTS, TARGETS } from './rules/custom/design.js';
import { RPG_EVENTS } from './rules/events.js';
import { announce, narrate } from './rules/narrate.js';
import { restart, setup } from './rules/setup.js';
import { RPG_STATISTICS, statistics } from './rules/statistics.js';
import { begin, outcome, sight, step } from './rules/step.js';
import { transcribe } from './rules/transcript.js';
import { scenery, score, view } from './rules/view.js';
import { seam } from './seam.js';
import { search } from './search.js';
import { team } from './team.js';
import { RPG_RULES } from './terms.js';

/** Each costs 1,200 gold, so that any two can meet under the default rules. */
const EXAMPLES = `team,color,player,class,row
Iron Wall,steelblue,,Fighter,front
,,,Fighter,front
,,,Fighter,front
,,,Fighter,front
,,,Berserker,front
,,,Berserker,front
,,,Mage,back
,,,Mage,back
The Coven,purple,Hex,ArchMage,back
,,Bones,Necromancer,back
,,Grunt,Berserker,front
Travelling Band,forestgreen,Lute,Bard,back
,,Nightshade,Assassin,back
,,Fletch,Archer,middle
,,Quill,Archer,middle
,,Briar,Ranger,front
,,Oak,Fighter,front
,,Ash,Fighter,front
,,Spark,Mage,back
`;

const PLAYBOOKS = {
  CLASSIC: { description: 'The dice pick every action and every target.' },
  VETERAN: {
    description: 'Picks its actions and targets: the dangerous first, and no blow wasted.',
  },
};

const classes = BUILT_IN_CLASSES.map((builtIn) => {
  const { key, name: title, abilities } = builtIn;
  const description = abilities.map((name) => ABILITIES[name].description).join(' ');
  const details = { title, base: BASE_CLASS_KEYS.includes(key), ...designOf(builtIn) };
  return [key, { description, details }] as const;
});

const abilityTerms = Object.fromEntries([
  ...Object.entries(CONDITIONS).map(([name, description]) =>
    term('condition', name, { description }),
  ),
  ...Object.entries(TARGETS).map(([name, target]) => term('target', name, target)),
  ...Object.entries(EFFECTS).map(([name, effect]) => term('effect', name, effect)),
]);

function term(
  kind: string,
  name: string,
  { description, ...details }: { description: string },
): [string, Choices[string]] {
  return [name, { description, details: { kind, ...details } }];
}

export const rpg = defineGame({
  id: 'rpg',
  rulesVersion: 1,
  title: 'RPG',
  description: 'Two parties, recruited for the same gold, take turns until one is wiped out.',
  wording: { aTitle: 'an RPG', match: 'battle' },
  fields: { side: ROSTER_FIELDS, rules: RPG_RULES, events: RPG_EVENTS, statistics: RPG_STATISTICS },
  tickLimit: (config) => config.rules.maxActions,
  setup,
  restart,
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
  transcribe,
  recruiter,
  team,
  search,
  league: {
    // The maker of a saved class sets its price, so only the built-in ones are fair.
    rules: { gold: 1200, firstMoveByLot: true, classes: BUILT_IN_CLASSES.map(({ key }) => key) },
    matchesPerSide: 2,
  },
  catalogue: {
    playbooks: PLAYBOOKS,
    abilities: ABILITIES,
    abilityTerms,
    classes: Object.fromEntries(classes),
  },
  examples: EXAMPLES,
});
