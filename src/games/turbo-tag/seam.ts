import { defineSeam } from '../../engine/programs/seam.js';
import type { Side } from '../../engine/side.js';
import { watch } from './rules/live-sight.js';
import { obey, TURBO_TAG_ORDER } from './rules/public-orders.js';
import { FIXED, show, TURBO_TAG_SIGHT } from './rules/public-sight.js';
import { teamOf, type Match } from './rules/state.js';

const javascript = `// decide is called four times a second of play, with the whole field.
// It returns an order under the id of each player that you want to play.
// Whoever gets no order is played by its role.
function decide(sight) {
  const me = sight.players[0];
  const { ball, enemyGoal } = sight;

  if (me.hasBall) {
    // Run at the goal, and shoot from within 7 metres.
    const dx = enemyGoal.x - me.x;
    const dy = enemyGoal.y - me.y;
    if (dx * dx + dy * dy < 7 * 7) return { [me.id]: { shootAt: enemyGoal } };
    return { [me.id]: { moveTo: enemyGoal } };
  }

  // Tag an enemy who has the ball, which takes it away.
  if (ball.holder && me.mayTag.includes(ball.holder)) {
    return { [me.id]: { moveTo: ball, tag: ball.holder } };
  }
  return null;
}
`;

const python = `# decide is called four times a second of play, with the whole field.
# It returns an order under the id of each player that you want to play.
# Whoever gets no order is played by its role.
def decide(sight):
    me = sight["players"][0]
    ball = sight["ball"]
    enemy_goal = sight["enemyGoal"]

    if me["hasBall"]:
        # Run at the goal, and shoot from within 7 metres.
        dx = enemy_goal["x"] - me["x"]
        dy = enemy_goal["y"] - me["y"]
        if dx * dx + dy * dy < 7 * 7:
            return {me["id"]: {"shootAt": enemy_goal}}
        return {me["id"]: {"moveTo": enemy_goal}}

    # Tag an enemy who has the ball, which takes it away.
    if ball["holder"] in me["mayTag"]:
        return {me["id"]: {"moveTo": ball, "tag": ball["holder"]}}
    return None
`;

export const seam = defineSeam({
  sight: TURBO_TAG_SIGHT,
  fixed: FIXED,
  order: TURBO_TAG_ORDER,
  stepsPerUnit: 10,
  show,
  watch,
  players: (match: Match, side: Side) => teamOf(match, side).players,
  obey,
  starters: { javascript, python },
});
