// What a program is shown. Unlike a team's `Knowledge`, it holds nothing that is out of sight.
import { located } from '../../../engine/events.js';
import type { Point } from '../../../engine/geometry.js';
import {
  boolean,
  choice,
  integer,
  number,
  object,
  outputShape,
  text,
  type Complete,
} from '../../../engine/input/fields.js';
import { POINT } from '../../../engine/programs/seam.js';
import type { Side } from '../../../engine/side.js';
import { ROLE_NAMES, type Role } from './roles.js';
import { ticksOf } from './rules.js';
import { enemyOf, teamOf, type Match, type Player, type Team } from './state.js';
import { sees } from './vision.js';

const WHERE = ['From the left edge.', 'From the top edge.'] as const;

const ANYONE = {
  ...located({ id: text('Such as `home-0`. A turncoat keeps its id.') }, ...WHERE),
  vx: number('How far it moved along x in the last tick.'),
  vy: number('How far it moved along y in the last tick.'),
  status: choice('Whether it is free, on its way to jail, or there.', [
    'FREE',
    'ESCORTED',
    'JAILED',
  ]),
  hasFlag: boolean("Whether it carries the other team's flag."),
  graceTicks: integer(
    'For how many ticks, from this one, it can neither be caught nor take the flag.',
  ),
  recoveryTicks: integer('For how many ticks, from this one, it cannot catch.'),
};

const ENEMY = outputShape('Enemy', 'A player of the other team.', ANYONE);

const PLAYER = outputShape('Player', 'A player of your team.', {
  ...ANYONE,
  role: choice('How the playbook plays it when it gets no order.', ROLE_NAMES),
  stamina: number('From 0 to 1. Null for a player that cannot sprint.', { optional: true }),
  isTired: boolean('Whether it ran out of stamina, and is slow until that is full again.'),
});

const FLAG = outputShape(
  'Flag',
  'A flag, as far as your team knows.',
  located(
    {
      status: choice('Only your own can be out of sight.', [
        'AT_BASE',
        'DROPPED',
        'CARRIED',
        'UNSEEN',
      ]),
    },
    ...WHERE,
  ),
);

const OBSTACLE = outputShape(
  'Obstacle',
  'A rock or a tree.',
  located({ radius: number("How far it keeps a player's centre from its own.") }, ...WHERE),
);

export const FLAG_SIGHT = {
  ticksLeft: integer('The ticks until the match is a draw, this one included. Ten make a second.'),
  players: object('Your team in the order of the rosters, prisoners included.', PLAYER, {
    list: true,
  }),
  enemies: object('The enemies in sight, prisoners included.', ENEMY, { list: true }),
  flag: object(
    'Your own flag. Out of sight, it is where it was last seen, or else at your base. While it lies, your players keep `rules.guardRadius` from it.',
    FLAG,
  ),
  enemyFlag: object('The flag to fetch. Null until it is found.', FLAG, { optional: true }),
  base: object("Where to bring the enemy's flag.", POINT),
  jail: object('Where you keep your prisoners.', POINT),
  enemyJail: object('Where your own players are held.', POINT),
  lineX: number('The x of the line between the territories. On it, everyone is at home.'),
  forward: integer("1 if the enemy's territory is right of the line, and -1 if it is left."),
  obstacles: object('All of them, in sight or not.', OBSTACLE, { list: true }),
};

export const FIXED = ['base', 'jail', 'enemyJail', 'lineX', 'forward', 'obstacles'] as const;

export type PublicSight = Complete<typeof FLAG_SIGHT>;

export function show(match: Match, side: Side): PublicSight {
  const team = teamOf(match, side);
  const { ownFlag, enemyFlag, enemyJail, forward } = team.knowledge;
  const players: PublicSight['players'] = [];
  const enemies: PublicSight['enemies'] = [];
  // Not in the teams' own order, which the seed drew.
  for (const player of match.players) {
    if (player.side === side) players.push(showPlayer(player, match.tick));
    else if (sees(match, team, player)) enemies.push(showEnemy(player, match.tick));
  }
  return {
    ticksLeft: ticksOf(match.rules.timeLimitSeconds) - match.tick + 1,
    players,
    enemies,
    flag: sees(match, team, team.flag)
      ? showFlag(team)
      : { status: 'UNSEEN', x: ownFlag.x, y: ownFlag.y },
    enemyFlag: enemyFlag && showFlag(enemyOf(match, side)),
    base: copyOf(team.base),
    jail: copyOf(team.jail),
    enemyJail: copyOf(enemyJail),
    lineX: match.rules.fieldWidth / 2,
    forward,
    obstacles: match.obstacles.map(({ x, y, radius }) => ({ radius, x, y })),
  };
}

/** Spelt out like `showEnemy`, because spreading that would cost more than all the rest. */
function showPlayer(player: Player, tick: number): PublicSight['players'][number] {
  return {
    id: player.id,
    x: player.x,
    y: player.y,
    vx: stepAlong(player, player.facing.x),
    vy: stepAlong(player, player.facing.y),
    status: player.status,
    hasFlag: player.hasFlag,
    graceTicks: ticksThrough(player.graceUntil, tick),
    recoveryTicks: ticksThrough(player.recoversUntil, tick),
    role: player.role as Role,
    stamina: player.sprinter ? player.stamina : null,
    isTired: player.isTired,
  };
}

function showEnemy(player: Player, tick: number): PublicSight['enemies'][number] {
  return {
    id: player.id,
    x: player.x,
    y: player.y,
    vx: stepAlong(player, player.facing.x),
    vy: stepAlong(player, player.facing.y),
    status: player.status,
    hasFlag: player.hasFlag,
    graceTicks: ticksThrough(player.graceUntil, tick),
    recoveryTicks: ticksThrough(player.recoversUntil, tick),
  };
}

function stepAlong({ isMoving, stepLength }: Player, share: number): number {
  return isMoving ? share * stepLength : 0;
}

function ticksThrough(lastTick: number, tick: number): number {
  return Math.max(0, lastTick - tick + 1);
}

function showFlag({ flag: { x, y, carrier }, base }: Team): PublicSight['flag'] {
  const lying = x === base.x && y === base.y ? 'AT_BASE' : 'DROPPED';
  return { status: carrier ? 'CARRIED' : lying, x, y };
}

function copyOf({ x, y }: Point): Point {
  return { x, y };
}
