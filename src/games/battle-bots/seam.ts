import { defineSeam } from '../../engine/programs/seam.js';
import { watch } from './rules/live-sight.js';
import { BATTLE_BOTS_ORDER, obey } from './rules/public-orders.js';
import { BATTLE_BOTS_SIGHT, FIXED, show } from './rules/public-sight.js';
import { STEPS_PER_UNIT } from './rules/view.js';

const javascript = `// decide is called ten times a second of play, and returns your bot's order.
// Return null, and the bot's tactic drives it for that tick.
function decide(sight) {
  const { me, enemy, gap } = sight;

  // Keep just inside your own range. The bot fires whenever it can.
  const tooFar = gap > me.weapon.range - 0.2;
  return { face: enemy, drive: tooFar ? 1 : -1 };
}
`;

const python = `# decide is called ten times a second of play, and returns your bot's order.
# Return None, and the bot's tactic drives it for that tick.
def decide(sight):
    me = sight["me"]

    # Keep just inside your own range. The bot fires whenever it can.
    too_far = sight["gap"] > me["weapon"]["range"] - 0.2
    return {"face": sight["enemy"], "drive": 1 if too_far else -1}
`;

export const seam = defineSeam({
  sight: BATTLE_BOTS_SIGHT,
  fixed: FIXED,
  order: BATTLE_BOTS_ORDER,
  stepsPerUnit: STEPS_PER_UNIT,
  hasNoDraws: true,
  show,
  watch,
  obey,
  starters: { javascript, python },
});
