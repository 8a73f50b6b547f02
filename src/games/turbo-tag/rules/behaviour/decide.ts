import { distanceSquared } from '../../../../engine/geometry.js';
import { HALVES } from '../clock.js';
import type { Match, Player, Team } from '../state.js';
import { mayTag } from '../tagging.js';
import { fetchBall, press } from './chasing.js';
import { ROLES } from './roles.js';
import type { Sight } from './sight.js';

const ENDGAME_TICKS = 480;
/** A keeper leaves its goal only for a ball this near it, in metres. */
const KEEPER_RANGE = 2;
/** Squared distances count this much for whoever is chasing already, so that two do not dither. */
const PERSISTENCE = 0.6;

/** Everyone decides from the same state: nothing but intents changes here. */
export function decide(match: Match): void {
  decideTeam(match, match.home, match.away);
  decideTeam(match, match.away, match.home);
}

function decideTeam(match: Match, own: Team, rivals: Team): void {
  const { rules, tick, ball } = match;
  const isEndgame = HALVES * match.halfTicks - tick < Math.min(ENDGAME_TICKS, match.halfTicks / 2);
  const chaser = chaserOf(match, own);
  const sight: Sight = { rules, tick, isEndgame, ball, own, rivals, chaser };
  for (const player of own.players) {
    const { intent } = player;
    intent.throws = false;
    if (player === ball.holder) ROLES[player.role].withBall(player, sight, intent);
    else if (player === chaser) (ball.holder ? press : fetchBall)(player, sight, intent);
    else if (!staysOnCourse(player, tick)) ROLES[player.role].withoutBall(player, sight, intent);
  }
}

/** One who is only keeping its place looks up twice a second, which saves much of a tick's cost. */
function staysOnCourse({ intent: { activity } }: Player, tick: number): boolean {
  return tick % 2 === 1 && (activity === 'supporting' || activity === 'marking');
}

function chaserOf({ ball, tick }: Match, own: Team): Player | null {
  const isOurs = ball.side === own.side;
  if (ball.phase === 'pass') return isOurs ? ball.receiver : null;
  if (ball.phase === 'shot' || (ball.phase === 'dead' ? !isOurs : ball.holder && isOurs))
    return null;

  const isNearGoal = distanceSquared(ball, own.goal) <= KEEPER_RANGE * KEEPER_RANGE;
  let chaser: Player | null = null;
  let least = Infinity;
  for (const player of own.players) {
    const staysHome = player.role === 'KEEPER' && !isNearGoal;
    if (ball.holder && (staysHome || !mayTag(player, ball.holder, tick))) continue;
    const { activity } = player.intent;
    const weight = activity === 'pressing' || activity === 'fetching' ? PERSISTENCE : 1;
    const cost = distanceSquared(player, ball) * (staysHome ? 100 : weight);
    if (cost < least) {
      chaser = player;
      least = cost;
    }
  }
  return chaser;
}
