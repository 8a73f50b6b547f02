// What a program is shown: the whole field, measured from its corner as the frames are.
import { located } from '../../../engine/events.js';
import type { Point } from '../../../engine/geometry.js';
import {
  boolean,
  choice,
  integer,
  number,
  object,
  oneOf,
  outputShape,
  text,
  type Complete,
} from '../../../engine/input/fields.js';
import { POINT } from '../../../engine/programs/seam.js';
import { SIDE, type Side } from '../../../engine/side.js';
import { scatterOf, strideOf, throwSpeedOf } from './attributes.js';
import { HALVES } from './clock.js';
import type { RoleName } from './config.js';
import { ROLES } from './roles.js';
import type { TurboTagRules } from './rules.js';
import { rivalsOf, teamOf, type Match, type Player } from './state.js';
import { scoreOf } from './statistics.js';
import { mayTag } from './tagging.js';

const WHERE = ['Metres from the left end.', 'Metres from the top side.'] as const;
const VELOCITY = {
  vx: number('Its metres a tick along x.'),
  vy: number('Its metres a tick along y.'),
};

const ANYONE = {
  ...located({ id: text('Such as `home-0`.') }, ...WHERE),
  ...VELOCITY,
  hasBall: boolean('Whether it holds the ball.'),
  ownBands: integer("The bands that it holds of its own team's colour."),
  stolenBands: integer("The bands that it holds of the other team's colour."),
  mayTag: text('The ids of the opponents that it may tag now, once within `rules.tagReach`.', {
    list: true,
  }),
};

const ENEMY = outputShape('Enemy', 'A player of the other team.', ANYONE);

const PLAYER = outputShape('Player', 'A player of your team.', {
  ...ANYONE,
  role: choice(
    'How the playbook plays it when it gets no order.',
    Object.keys(ROLES) as RoleName[],
  ),
});

const TRAITS = outputShape('Traits', 'What never changes about a player.', {
  id: text("The player's id."),
  topSpeed: number('Its metres a tick. With the ball, it is slower.'),
  agility: integer('From 1 to 10. It helps to tag, dodge, save and intercept.'),
  throwSpeed: number('The metres a tick of its shots. A pass is slower.'),
  scatter: number('The most that its shots stray sideways, for each metre flown.'),
});

const BALL = outputShape('Ball', 'The ball.', {
  ...located(
    {
      phase: choice(
        'It is `tossed` in the first tick of a half, when orders do nothing, and `dead` from a goal until the team that conceded has fetched it.',
        ['tossed', 'held', 'pass', 'shot', 'loose', 'dead'],
      ),
    },
    ...WHERE,
  ),
  ...VELOCITY,
  phaseTicks: integer('The ticks since the phase began, or the ball changed hands.'),
  side: oneOf(
    'The side that holds it, threw it or is to restart. Null while it is tossed or loose.',
    SIDE,
    {
      optional: true,
    },
  ),
  holder: text('The id of the player who holds it.', { optional: true }),
  receiver: text('The id of the player that a pass is meant for.', { optional: true }),
});

export const TURBO_TAG_SIGHT = {
  ticksLeft: integer('The ticks until full time, this one included. Four make a second.'),
  half: integer('1 or 2. The teams change ends in between.'),
  score: integer('Your points, before the bonuses at the end.'),
  enemyScore: integer("The other team's."),
  players: object('Your team, in the order of its roster.', PLAYER, { list: true }),
  enemies: object('The other team.', ENEMY, { list: true }),
  ball: object('The ball.', BALL),
  goal: object('The centre of the goal that you defend.', POINT),
  enemyGoal: object('The centre of the goal that you shoot at.', POINT),
  forward: integer('1 while you attack the right-hand goal, and -1 while you attack the left.'),
  traits: object('In the order of `players`.', TRAITS, { list: true }),
  enemyTraits: object('In the order of `enemies`.', TRAITS, { list: true }),
};

export const FIXED = ['traits', 'enemyTraits'] as const;

export type PublicSight = Complete<typeof TURBO_TAG_SIGHT>;

export function show(match: Match, side: Side): PublicSight {
  const { rules } = match;
  const own = teamOf(match, side);
  const rivals = rivalsOf(match, side);
  return {
    ticksLeft: HALVES * match.halfTicks - match.tick + 1,
    half: match.half,
    score: scoreOf(own),
    enemyScore: scoreOf(rivals),
    players: own.players.map((player) =>
      Object.assign(showAnyone(match, player), { role: player.role }),
    ),
    enemies: rivals.players.map((player) => showAnyone(match, player)),
    ball: showBall(match),
    goal: fromCorner(own.goal, rules),
    enemyGoal: fromCorner(rivals.goal, rules),
    forward: own.direction,
    traits: own.players.map((player) => traitsOf(player, rules)),
    enemyTraits: rivals.players.map((player) => traitsOf(player, rules)),
  };
}

function showAnyone(match: Match, player: Player): PublicSight['enemies'][number] {
  const { x, y } = fromCorner(player, match.rules);
  const opponents = rivalsOf(match, player.side).players;
  return {
    id: player.id,
    x,
    y,
    vx: player.vx,
    vy: player.vy,
    hasBall: match.ball.holder === player,
    ownBands: player.ownBands,
    stolenBands: player.rivalBands,
    mayTag: opponents.filter((target) => mayTag(player, target, match.tick)).map(({ id }) => id),
  };
}

export function showBall({ ball, rules, tick }: Match): PublicSight['ball'] {
  const { x, y } = fromCorner(ball, rules);
  return {
    phase: ball.phase,
    x,
    y,
    vx: ball.vx,
    vy: ball.vy,
    phaseTicks: tick - ball.sinceTick,
    side: ball.phase === 'loose' ? null : ball.side,
    holder: ball.holder?.id ?? null,
    receiver: ball.receiver?.id ?? null,
  };
}

function traitsOf(player: Player, rules: TurboTagRules): PublicSight['traits'][number] {
  return {
    id: player.id,
    topSpeed: strideOf(player, rules),
    agility: player.agility,
    throwSpeed: throwSpeedOf(player, rules),
    scatter: scatterOf(player),
  };
}

export function fromCorner({ x, y }: Point, rules: TurboTagRules): Point {
  return { x: x + rules.fieldLength / 2, y: y + rules.fieldWidth / 2 };
}
