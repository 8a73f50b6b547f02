import { wholeHeadingOf } from '../../../engine/angles.js';
import type { Entity, View } from '../../../engine/frame.js';
import type { SceneEntity, Scenery, Shape } from '../../../engine/scene.js';
import { entrantId, sideKey, SIDES, type Side } from '../../../engine/side.js';
import { HALVES } from './clock.js';
import type { TurboTagConfig } from './config.js';
import { shownAt } from './field.js';
import { ROLES } from './roles.js';
import { TICK_SECONDS, type TurboTagRules } from './rules.js';
import { ACTIVITIES, type Match, type Player, type Team } from './state.js';
import { SCORE_ITEMS, scoreOf } from './statistics.js';

const PLAYER_RADIUS = 0.4;
const BALL_RADIUS = 0.15;
const GOAL_DEPTH = 0.4;
const CENTRE_CIRCLE_RADIUS = 2;

export function scenery(config: TurboTagConfig): Scenery {
  const { rules } = config;
  const players = SIDES.flatMap((side) =>
    config[sideKey(side)].players.map(({ name, role }, index): SceneEntity => ({
      id: entrantId(side, index),
      kind: 'player',
      side,
      name: name ?? ROLES[role].title,
      role,
      radius: PLAYER_RADIUS,
    })),
  );
  const goal = { kind: 'goal', role: null, radius: rules.goalWidth / 2 };
  const entities: SceneEntity[] = [
    ...players,
    { id: 'ball', kind: 'ball', side: null, name: 'Ball', role: null, radius: BALL_RADIUS },
    { id: 'goal-left', side: 'HOME', name: 'Left goal', ...goal },
    { id: 'goal-right', side: 'AWAY', name: 'Right goal', ...goal },
  ];
  const { fieldLength: width, fieldWidth: height } = rules;
  return { width, height, unit: 'm', tickSeconds: TICK_SECONDS, entities, shapes: markings(rules) };
}

/** No marking has a side, because the teams change ends. */
function markings({ fieldLength, fieldWidth, goalWidth, blockRadius }: TurboTagRules): Shape[] {
  const onAxis = { side: null, y: fieldWidth / 2 };
  const circle = (kind: string, x: number, radius: number): Shape => {
    return { kind, form: 'CIRCLE', ...onAxis, x, width: 2 * radius, height: 2 * radius };
  };
  return [
    circle('centre-circle', fieldLength / 2, CENTRE_CIRCLE_RADIUS),
    ...[0, fieldLength].flatMap((x): Shape[] => [
      circle('block-zone', x, blockRadius),
      { kind: 'goal', form: 'RECTANGLE', ...onAxis, x, width: GOAL_DEPTH, height: goalWidth },
    ]),
  ];
}

export function score(match: Match, side: Side): number {
  return scoreOf(match[sideKey(side)]);
}

export function view(match: Match): View {
  const { home, away } = match;
  const [left, right] = home.direction > 0 ? [home, away] : [away, home];
  const entities = match.players.map((player) => playerEntity(match, player));
  entities.push(
    ballEntity(match),
    goalEntity(match, 'goal-left', left),
    goalEntity(match, 'goal-right', right),
  );
  return { homeScore: score(match, 'HOME'), awayScore: score(match, 'AWAY'), entities };
}

function playerEntity({ ball, rules }: Match, player: Player): Entity {
  const { id, side, facing, ownBands, rivalBands } = player;
  const { x, y } = shownAt(player, rules);
  const heading = wholeHeadingOf(facing.x, facing.y);
  const stats = [
    { name: 'homeBands', value: side === 'HOME' ? ownBands : rivalBands, max: null },
    { name: 'awayBands', value: side === 'AWAY' ? ownBands : rivalBands, max: null },
    { name: 'ball', value: ball.holder === player ? 1 : 0, max: 1 },
  ];
  return { id, kind: 'player', side, x, y, heading, activity: activityOf(player, ball), stats };
}

/** The ball may have changed hands since the player was given its order. */
function activityOf(player: Player, ball: Match['ball']): string {
  if (ball.holder === player) return 'carrying';
  const { activity } = player;
  return activity !== 'carrying' && ACTIVITIES.includes(activity) ? activity : 'waiting';
}

function ballEntity({ ball, half, rules }: Match): Entity {
  const { x, y } = shownAt(ball, rules);
  const heading = ball.holder ? 0 : wholeHeadingOf(ball.vx, ball.vy);
  const side = ball.phase === 'loose' ? null : ball.side;
  const stats = [{ name: 'half', value: half, max: HALVES }];
  return { id: 'ball', kind: 'ball', side, x, y, heading, activity: ball.phase, stats };
}

function goalEntity({ rules }: Match, id: string, { side, goal, direction, points }: Team): Entity {
  const { x, y } = shownAt(goal, rules);
  const heading = direction > 0 ? 0 : 180;
  const stats = SCORE_ITEMS.map((name) => ({ name, value: points[name], max: null }));
  return { id, kind: 'goal', side, x, y, heading, activity: 'standing', stats };
}
