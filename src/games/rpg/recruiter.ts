import type { Recruiter } from '../../engine/entry/recruiter.js';
import { joinPath, quote, type Fault } from '../../engine/input/fault.js';
import { InvalidInput, refuseIfAny } from '../../engine/input/invalid-input.js';
import { isSameJson } from '../../engine/input/json.js';
import { findMembers, type RpgRoster } from './members.js';
import { findBuiltInClass } from './rules/classes.js';
import { MAX_TEAM_SIZE, type RpgLineup } from './rules/config.js';
import { checkSpending, settleGold, teamCost } from './rules/gold.js';
import { defaultRow, drawRandomTeam } from './rules/random-team.js';
import { DEFAULT_RPG_RULES } from './rules/rules.js';
import { DEFAULT_TERMS, readTerms, reasonsToBar, type RpgTerms } from './terms.js';

export const recruiter = {
  needsRoster: true,

  terms: readTerms,

  defaultTerms: DEFAULT_TERMS,

  // Naming the gold changes nothing: both teams must cost the same anyway.
  isDefault: ({ rules, exactGold, isPoolBinding, overridden }) =>
    exactGold && !isPoolBinding && overridden.size === 0 && isSameJson(rules, DEFAULT_RPG_RULES),

  draw(terms, opponent, random) {
    const { pool, exactGold, rules } = terms;
    const homeCost = opponent && teamCost(opponent.members);
    const { gold, faults } = settleGold({ ...terms, homeCost, awayCost: null });
    refuseIfAny(faults);
    const team = drawRandomTeam(pool, gold!, exactGold, random);
    if (!team) throw unspendable(gold!, terms);
    return {
      members: team.map((drawn) => ({
        class: drawn.key,
        ...(rules.formation && { row: defaultRow(drawn) }),
      })),
    };
  },

  async enlist(roster, { overridden }, lookup) {
    const found = await findMembers(roster, lookup);
    const members = found.map((member) => ({
      name: member.given.name ?? member.character?.name ?? null,
      class: overridden.get(member.class.key) ?? member.class,
      row: member.given.row ?? 'FRONT',
    }));
    return { members };
  },

  memberIds: ({ members }) => members.flatMap(({ characterId }) => characterId ?? []),

  rosterOf: ({ members }) => ({
    members: members.map(({ name, class: { key }, row }) => ({
      class: key,
      ...(name !== null && { name }),
      ...(row !== 'FRONT' && { row }),
    })),
  }),

  appraise({ members }, terms) {
    const cost = teamCost(members);
    const faults = members.flatMap((member, index) =>
      reasonsToBar(member.class, terms).map((message): Fault => ({
        path: joinPath('members', index),
        message,
      })),
    );
    if (terms.gold !== undefined)
      faults.push(...checkSpending('', cost, terms.gold, terms.exactGold));
    return { cost, faults };
  },

  settle({ home, away }, terms) {
    const costs = { homeCost: teamCost(home.members), awayCost: teamCost(away.members) };
    refuseIfAny(settleGold({ ...terms, ...costs }).faults);
    // An override makes a member that the default rules do not know.
    return { rules: terms.rules, countsForRecords: terms.overridden.size === 0 };
  },

  whyUnrated({ members }) {
    const own = members.find((member) => !findBuiltInClass(member.class.key));
    return own
      ? `${quote(own.class.name)} is a saved class, whose maker sets its price. Only built-in classes are rated.`
      : null;
  },

  division: ({ members }) => `${teamCost(members)} gold`,
} satisfies Partial<Recruiter<RpgRoster, object, RpgTerms, RpgLineup>>;

function unspendable(gold: number, { pool, exactGold }: RpgTerms): InvalidInput {
  const prices = pool.map(({ name, cost }) => `${name} ${cost}`).join(', ');
  return InvalidInput.at(
    'rules.gold',
    `No random team of 1 to ${MAX_TEAM_SIZE} members costs ${exactGold ? 'exactly' : 'at most'} ` +
      `${gold} gold. The classes in the pool cost: ${prices}.`,
  );
}
