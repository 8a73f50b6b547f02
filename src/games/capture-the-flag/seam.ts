import { defineSeam } from '../../engine/programs/seam.js';
import type { Side } from '../../engine/side.js';
import { FLAG_ORDER, obey } from './rules/public-orders.js';
import { FIXED, FLAG_SIGHT, show } from './rules/public-sight.js';
import { teamOf, type Match } from './rules/state.js';

const javascript = `// decide is called ten times a second of play, with what your team can see.
// It returns an order under the id of each player that you want to play.
// Whoever gets no order is played by its role.
function decide(sight) {
  const me = sight.players[0];
  if (!me) return null; // With turncoats, a team can lose everyone.

  // Fetch the flag, and run it home.
  const goal = me.hasFlag ? sight.base : sight.enemyFlag;
  if (!goal) return null; // No one has found the flag yet.

  return { [me.id]: { moveTo: goal, sprint: me.hasFlag } };
}
`;

const python = `# decide is called ten times a second of play, with what your team can see.
# It returns an order under the id of each player that you want to play.
# Whoever gets no order is played by its role.
def decide(sight):
    if not sight["players"]:
        return None  # With turncoats, a team can lose everyone.
    me = sight["players"][0]

    # Fetch the flag, and run it home.
    goal = sight["base"] if me["hasFlag"] else sight["enemyFlag"]
    if not goal:
        return None  # No one has found the flag yet.

    return {me["id"]: {"moveTo": goal, "sprint": me["hasFlag"]}}
`;

export const seam = defineSeam({
  sight: FLAG_SIGHT,
  fixed: FIXED,
  order: FLAG_ORDER,
  stepsPerUnit: 10,
  show,
  players: (match: Match, side: Side) => teamOf(match, side).players,
  obey,
  starters: { javascript, python },
});
