import { savedTeam } from '../../engine/entry/saved-team.js';
import { joinPath, type Fault } from '../../engine/input/fault.js';
import { InvalidInput, refuseIfAny } from '../../engine/input/invalid-input.js';
import { isSameJson } from '../../engine/input/json.js';
import type { Recruiter } from '../game-api.js';
import { findMembers } from './members.js';
import type { RpgRoster } from './roster.shapes.js';
import type { RpgRulesInput } from './rules.input.js';
import {
  checkClass,
  checkSpending,
  DEFAULT_RPG_RULES,
  defaultRow,
  drawRandomTeam,
  MAX_TEAM_SIZE,
  rpg,
  settleGold,
  teamCost,
  type CharacterClass,
  type RpgLineup,
} from './rules/index.js';
import { readTerms, type RpgTerms } from './terms.js';

export type RpgSquad = Pick<RpgLineup, 'members'>;

export const rpgRecruiter: Recruiter<RpgRoster, RpgRulesInput, RpgTerms, RpgSquad> = {
  rosterFields: ['members'],

  terms: readTerms,

  // Naming the gold changes nothing: both teams must cost the same anyway.
  isDefault: ({ rules, exactGold, isPoolBinding, overridden }) =>
    exactGold && !isPoolBinding && overridden.size === 0 && isSameJson(rules, DEFAULT_RPG_RULES),

  saved: (id, lookup) => savedTeam(rpg.id, id, lookup),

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
    return { squad: { members }, memberIds: found.flatMap(({ character }) => character?.id ?? []) };
  },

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
    return { cost, points: null, faults };
  },

  settle({ home, away }, terms) {
    const costs = { homeCost: teamCost(home.members), awayCost: teamCost(away.members) };
    refuseIfAny(settleGold({ ...terms, ...costs }).faults);
    return { rules: terms.rules, countsForRecords: true };
  },
};

export function reasonsToBar(characterClass: CharacterClass, terms: RpgTerms): string[] {
  const { key, name } = characterClass;
  if (terms.isPoolBinding && !terms.pool.some((allowed) => allowed.key === key)) {
    return [`${name} is not in rules.classes.`];
  }
  return checkClass(characterClass, terms.rules).map(
    ({ message }) => `${name} cannot play under these rules. ${message}`,
  );
}

function unspendable(gold: number, { pool, exactGold }: RpgTerms): InvalidInput {
  const prices = pool.map(({ name, cost }) => `${name} ${cost}`).join(', ');
  return InvalidInput.at(
    'rules.gold',
    `No random team of 1 to ${MAX_TEAM_SIZE} members costs ${exactGold ? 'exactly' : 'at most'} ` +
      `${gold} gold. The classes in the pool cost: ${prices}.`,
  );
}
