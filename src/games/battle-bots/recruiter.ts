import { requireSaved } from '../../engine/entry/require-saved.js';
import { refuseIfAny } from '../../engine/input/invalid-input.js';
import { pick } from '../../engine/random.js';
import type { BotEntity } from '../../entrants/bots/bot.entity.js';
import type { BotRoster } from '../../entrants/bots/bot.shapes.js';
import type { Recruiter } from '../game-api.js';
import { CHASSIS_SLOT, choosePart, WEAPON_SLOT } from './choose-part.js';
import type { BattleBotsRulesInput } from './rules.input.js';
import {
  checkPoints,
  checkStartDistance,
  DEFAULT_BOT_RULES,
  DEFAULT_TACTIC,
  drawBuild,
  pointsOf,
  type BattleBotsRules,
  type BotDesign,
  type TacticName,
} from './rules/index.js';

/** Not HOLD: two random bots that held would seldom come within range. */
const RANDOM_TACTICS: readonly TacticName[] = ['CHARGE', 'KITE'];

export const battleBotsRecruiter: Recruiter<
  BotRoster,
  BattleBotsRulesInput,
  BattleBotsRules,
  BotDesign
> = {
  rosterFields: ['tactic', 'chassis', 'chassisId', 'weapon', 'weaponId'],
  hasDefaultSide: true,

  terms: (rules) => ({ ...DEFAULT_BOT_RULES, ...rules }),

  async saved(id, lookup) {
    const bot = await requireSaved<BotEntity>(lookup, 'bots', { noun: 'bot', id, path: 'id' });
    const { name, color, tactic, chassisId, weaponId } = bot;
    return { name, color, roster: { tactic, chassisId, weaponId } };
  },

  draw: ({ maxPoints }, _opponent, random) => ({
    tactic: pick(random, RANDOM_TACTICS),
    ...drawBuild(maxPoints, random),
  }),

  async enlist(roster, _rules, lookup) {
    const squad = {
      tactic: roster.tactic ?? DEFAULT_TACTIC,
      chassis: (await choosePart(CHASSIS_SLOT, roster, lookup)).numbers,
      weapon: (await choosePart(WEAPON_SLOT, roster, lookup)).numbers,
    };
    return { squad, memberIds: [] };
  },

  appraise: (design, { maxPoints }) => ({
    cost: null,
    points: pointsOf(design),
    faults: checkPoints(design, maxPoints),
  }),

  settle({ home, away }, rules) {
    refuseIfAny(checkStartDistance(rules, home, away));
    return { rules, countsForRecords: true };
  },
};
