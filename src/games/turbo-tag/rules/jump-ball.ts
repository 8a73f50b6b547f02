import { between, chance, type Random } from '../../../engine/random.js';
import type { TurboTagEmit } from './events.js';
import { leastBy, nearestTo } from './field.js';
import { giveBall, setPhase, type Match, type Team } from './state.js';

const JUMPER_METRES_FROM_CENTRE = 1;

/** Puts each team in the half that it defends now, and the ball in the air between them. */
export function lineUp(match: Match, random: Random): void {
  const { ball } = match;
  const homeDirection = match.half === 1 ? 1 : -1;
  lineUpTeam(match, match.home, homeDirection, random);
  lineUpTeam(match, match.away, -homeDirection, random);
  setPhase(match, 'tossed', null);
  ball.x = ball.y = ball.vx = ball.vy = 0;
}

function lineUpTeam({ rules }: Match, team: Team, direction: number, random: Random): void {
  team.direction = direction;
  team.goal.x = (-direction * rules.fieldLength) / 2;
  for (const player of team.players) {
    const { depth, lane } = player.start;
    player.x = team.goal.x * (depth + between(random, -0.04, 0.04));
    player.y = direction * rules.fieldWidth * (0.35 * lane + between(random, -0.1, 0.1));
    player.vx = player.vy = player.facing.y = 0;
    player.facing.x = direction;
    player.activity = 'waiting';
  }
  // The most agile jumps, but one who is to stay back only if there is no one else.
  const willing = team.players.filter(({ start }) => start.jumps);
  const jumper = leastBy(willing.length > 0 ? willing : team.players, (p) => -p.agility, random);
  jumper.x = -direction * JUMPER_METRES_FROM_CENTRE;
  jumper.y = 0;
}

/** The two at the centre jump, each with a chance in proportion to its agility. */
export function jumpBall(match: Match, random: Random, emit?: TurboTagEmit): void {
  const home = nearestTo(match.ball, match.home.players, random);
  const away = nearestTo(match.ball, match.away.players, random);
  const winner = chance(random, home.agility / (home.agility + away.agility)) ? home : away;
  giveBall(match, winner);
  emit?.({ type: 'JUMP_BALL', player: winner.id, side: winner.side, half: match.half });
}
