import { wholeHeadingOf } from '../../../engine/angles.js';
import type { Entity, Stat, View } from '../../../engine/frame.js';
import type { Point } from '../../../engine/geometry.js';
import type { SceneEntity, Scenery, Shape } from '../../../engine/scene.js';
import { entrantId, sideKey, SIDES, type Side } from '../../../engine/side.js';
import type { FlagConfig } from './config.js';
import { placeOf } from './events.js';
import { JAIL_RADIUS, placeFor, PLAYER_RADIUS } from './field.js';
import { titleOf } from './roles.js';
import { TICK_SECONDS } from './rules.js';
import { ACTIVITIES, teamOf, type Match, type Player, type Team } from './state.js';

const FLAG_RADIUS = 6;

/** The stats that every player has, by their values. Frames that share a list are quick to log. */
const TIMERS = [0, 1].map((recovering) =>
  [0, 1].map((grace): Stat[] => [
    { name: 'recovering', value: recovering, max: 1 },
    { name: 'grace', value: grace, max: 1 },
  ]),
);

export function scenery(config: FlagConfig, match: Match): Scenery {
  const players = SIDES.flatMap((side) =>
    config[sideKey(side)].players.map(({ name, role }, index): SceneEntity => ({
      id: entrantId(side, index),
      kind: 'player',
      side,
      name: name ?? titleOf(role),
      role,
      radius: PLAYER_RADIUS,
    })),
  );
  const flags = SIDES.map((side): SceneEntity => ({
    id: flagId(side),
    kind: 'flag',
    side,
    name: `Flag of ${config[sideKey(side)].name}`,
    role: null,
    radius: FLAG_RADIUS,
  }));
  return {
    width: match.rules.fieldWidth,
    height: match.rules.fieldHeight,
    unit: 'unit',
    tickSeconds: TICK_SECONDS,
    entities: [...players, ...flags],
    shapes: [
      ...SIDES.flatMap((side) => groundsOf(match, teamOf(match, side))),
      ...match.obstacles.map((it) => circle(it.kind, null, it, it.radius - PLAYER_RADIUS)),
    ],
  };
}

export function score(match: Match, side: Side): number {
  return match[sideKey(side)].tally.captures;
}

export function view(match: Match): View {
  const { home, away, players } = match;
  const entities = players.map((player) => showPlayer(match, player));
  entities.push(showFlag(home), showFlag(away));
  return { homeScore: score(match, 'HOME'), awayScore: score(match, 'AWAY'), entities };
}

function groundsOf({ rules }: Match, { side, base, jail }: Team): Shape[] {
  const { fieldWidth, fieldHeight: height } = rules;
  const centre = placeFor(side, rules, fieldWidth / 4, height / 2);
  return [
    { kind: 'territory', form: 'RECTANGLE', side, ...centre, width: fieldWidth / 2, height },
    circle('base', side, base, rules.reach),
    circle('jail', side, jail, JAIL_RADIUS),
  ];
}

function circle(kind: string, side: Side | null, centre: Point, radius: number): Shape {
  return { kind, form: 'CIRCLE', side, ...placeOf(centre), width: 2 * radius, height: 2 * radius };
}

function showPlayer(match: Match, player: Player): Entity {
  const { id, side, facing } = player;
  const { x, y } = placeOf(player);
  const heading = wholeHeadingOf(facing.x, facing.y);
  const stats = statsOf(match, player);
  return { id, kind: 'player', side, x, y, heading, activity: activityOf(player), stats };
}

function activityOf({ status, hasFlag, activity }: Player): string {
  if (status !== 'FREE') return status === 'JAILED' ? 'jailed' : 'escorted';
  if (hasFlag) return 'carrying';
  if (activity === 'carrying') return 'returning';
  return ACTIVITIES.includes(activity) ? activity : 'waiting';
}

function statsOf({ rules, tick }: Match, player: Player): Stat[] {
  const timers = TIMERS[player.recoversUntil > tick ? 1 : 0]![player.graceUntil > tick ? 1 : 0]!;
  if (!player.sprinter && rules.visionRadius === 0 && !rules.turncoats) return timers;
  const stats = [...timers];
  if (player.sprinter) {
    stats.push({ name: 'stamina', value: Math.round(player.stamina * 100), max: 100 });
  }
  if (rules.visionRadius > 0) {
    const value = player.status === 'FREE' ? rules.visionRadius : 0;
    stats.push({ name: 'vision', value, max: rules.visionRadius });
  }
  if (rules.turncoats) {
    stats.push({ name: 'caught', value: player.caughtOnThisSide, max: rules.turncoatCatches });
  }
  return stats;
}

function showFlag({ side, flag, base }: Team): Entity {
  const { x, y } = placeOf(flag);
  const lying = flag.x === base.x && flag.y === base.y ? 'at-base' : 'dropped';
  const activity = flag.carrier ? 'carried' : lying;
  return { id: flagId(side), kind: 'flag', side, x, y, heading: 0, activity, stats: [] };
}

function flagId(side: Side): string {
  return side === 'HOME' ? 'flag-home' : 'flag-away';
}
