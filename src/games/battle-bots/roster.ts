import type { Recruiter, SavedSide } from '../../engine/entry/recruiter.js';
import { requireSaved } from '../../engine/entry/saved.js';
import { choice, type Given } from '../../engine/input/fields.js';
import { refuseIfAny } from '../../engine/input/invalid-input.js';
import { pick } from '../../engine/random.js';
import { CHASSIS_SLOT, choosePart, PART_CHOICES, WEAPON_SLOT } from './parts.js';
import { drawBuild } from './rules/build-space.js';
import { checkPoints, pointsOf } from './rules/build.js';
import type { BotLineup } from './rules/config.js';
import { checkStartDistance, type BattleBotsRules } from './rules/rules.js';
import { DEFAULT_TACTIC, TACTIC_NAMES, type TacticName } from './rules/tactics.js';

/** Not HOLD: two random bots that held would seldom come within range. */
const RANDOM_TACTICS: readonly TacticName[] = ['CHARGE', 'KITE'];

export const ROSTER_FIELDS = {
  tactic: choice(`How it drives. A new bot has ${DEFAULT_TACTIC}.`, TACTIC_NAMES, {
    optional: true,
  }),
  ...PART_CHOICES,
};

export type BotRoster = Given<typeof ROSTER_FIELDS>;

export const recruiter: Partial<Recruiter<BotRoster, object, BattleBotsRules, BotLineup>> = {
  async saved(id, lookup) {
    const named = { noun: 'bot', id, path: 'id' };
    const bot = await requireSaved<BotRoster & SavedSide>(lookup, 'bots', named);
    const { name, color, programId, playbook, tactic, chassisId, weaponId } = bot;
    return { name, color, programId, playbook, roster: { tactic, chassisId, weaponId } };
  },

  draw: ({ maxPoints }, _opponent, random) => ({
    tactic: pick(random, RANDOM_TACTICS),
    ...drawBuild(maxPoints, random),
  }),

  enlist: async (roster, _rules, lookup) => ({
    tactic: roster.tactic ?? DEFAULT_TACTIC,
    chassis: (await choosePart(CHASSIS_SLOT, roster, lookup)).numbers,
    weapon: (await choosePart(WEAPON_SLOT, roster, lookup)).numbers,
  }),

  appraise: (design, { maxPoints }) => ({
    points: pointsOf(design),
    faults: checkPoints(design, maxPoints),
  }),

  settle({ home, away }, rules) {
    refuseIfAny(checkStartDistance(rules, home, away));
    return { rules, countsForRecords: true };
  },
};
