import { defineSeam } from '../../engine/programs/seam.js';
import type { Side } from '../../engine/side.js';
import { watch } from './rules/live-sight.js';
import { obey, RPG_ORDER } from './rules/public-orders.js';
import { RPG_SIGHT, show } from './rules/public-sight.js';
import type { Battle } from './rules/state.js';
import { BATTLE_RULES } from './rules/rules.js';

const javascript = `// decide is called on each of your turns, once the dice have picked who acts.
// It returns that member's order. The dice pick whatever you leave out.
function decide(sight) {
  // Gang up on the weakest enemy that the actor can reach.
  const { action, targets } = sight.actions[0];
  const inReach = sight.enemies.filter((enemy) => targets.includes(enemy.id));
  if (inReach.length === 0) return null;

  const weakest = inReach.reduce((one, other) => (other.health < one.health ? other : one));
  return { action, target: weakest.id };
}
`;

const python = `# decide is called on each of your turns, once the dice have picked who acts.
# It returns that member's order. The dice pick whatever you leave out.
def decide(sight):
    # Gang up on the weakest enemy that the actor can reach.
    first = sight["actions"][0]
    in_reach = [enemy for enemy in sight["enemies"] if enemy["id"] in first["targets"]]
    if not in_reach:
        return None

    weakest = min(in_reach, key=lambda enemy: enemy["health"])
    return {"action": first["action"], "target": weakest["id"]}
`;

export const seam = defineSeam({
  sight: RPG_SIGHT,
  fixed: ['abilities'],
  rules: BATTLE_RULES,
  order: RPG_ORDER,
  stepsPerUnit: 1,
  hasTurn: (battle: Battle, side: Side) => battle.actor.side === side,
  show,
  watch,
  obey,
  starters: { javascript, python },
});
