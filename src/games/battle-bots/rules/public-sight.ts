// What a program is shown: both bots, whole.
import { headingOf } from '../../../engine/angles.js';
import { located } from '../../../engine/events.js';
import {
  choice,
  integer,
  number,
  object,
  outputShape,
  text,
  type Complete,
} from '../../../engine/input/fields.js';
import { POINT } from '../../../engine/programs/seam.js';
import { sideKey, type Side } from '../../../engine/side.js';
import { weaponOf } from './build.js';
import type { Bot, Duel } from './state.js';
import { TACTIC_NAMES } from './tactics.js';

const WEAPON = outputShape('Weapon', "A bot's weapon.", {
  damage: integer('The health that a hit takes.'),
  range: integer('The widest `gap` across which it fires.'),
  accuracyPercent: integer('The chance of a hit.'),
  rechargeSeconds: integer('The time between shots.'),
});

const BOT = outputShape('Bot', 'One of the two bots.', {
  ...located({ id: text('`home-0` or `away-0`.') }, 'From the left wall.', 'From the top wall.'),
  heading: number('Degrees from the x axis towards the y axis, from 0 up to 360.'),
  facing: object('The same direction, as a vector of length 1.', POINT),
  speed: number('How far it drove in the last tick: negative in reverse.'),
  health: integer('It is destroyed when this falls below 0.'),
  maxHealth: integer('What it began with.'),
  radius: number('Its size.'),
  weapon: object('Its weapon.', WEAPON),
  ticksToCharge: integer('At 0 or 1, it can fire in this tick.'),
});

export const BATTLE_BOTS_SIGHT = {
  ticksLeft: integer('The ticks until the duel is judged, this one included. Ten make a second.'),
  me: object('Your bot.', BOT),
  enemy: object('The other.', BOT),
  gap: number('The distance between the two, edge to edge.'),
  tactic: choice('How the playbook drives your bot when it gets no order.', TACTIC_NAMES),
};

export const FIXED = ['tactic'] as const;

export type PublicSight = Complete<typeof BATTLE_BOTS_SIGHT>;

export type PublicBot = PublicSight['me'];

export function show(duel: Duel, side: Side): PublicSight {
  const { self, enemy, gap, tactic } = duel[sideKey(side)];
  return { ticksLeft: duel.ticksLeft, me: showBot(self), enemy: showBot(enemy), gap, tactic };
}

function showBot(bot: Bot): PublicBot {
  return {
    id: bot.id,
    x: bot.x,
    y: bot.y,
    heading: headingOf(bot.facing.x, bot.facing.y),
    // A turn can leave −0, and so does reversing into a wall.
    facing: { x: bot.facing.x + 0, y: bot.facing.y + 0 },
    speed: bot.drive || 0,
    health: bot.health,
    maxHealth: bot.maxHealth,
    radius: bot.radius,
    weapon: weaponOf(bot.weapon),
    ticksToCharge: bot.ticksToCharge,
  };
}
