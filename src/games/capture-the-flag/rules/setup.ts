import { directionOf } from '../../../engine/angles.js';
import { clamp, type Point } from '../../../engine/geometry.js';
import { between, shuffle, type Random } from '../../../engine/random.js';
import { entrantId, opponentOf, sideKey, type Side } from '../../../engine/side.js';
import type { FlagConfig } from './config.js';
import {
  baseOf,
  jailOf,
  placeFor,
  PLAYER_RADIUS,
  scatterObstacles,
  START_SPREAD,
  type Obstacle,
} from './field.js';
import { withinBounds, type FlagRules } from './rules.js';
import type { Knowledge, Match, Player, Tally, Team } from './state.js';

export function setup(config: FlagConfig, random: Random): Match {
  const rules = withinBounds(config.rules);
  const obstacles = scatterObstacles(rules, random);
  const homePlayers = fieldPlayers('HOME', { ...config, rules }, random);
  const awayPlayers = fieldPlayers('AWAY', { ...config, rules }, random);
  return {
    rules,
    obstacles,
    home: formTeam('HOME', shuffle(random, [...homePlayers]), rules, obstacles),
    away: formTeam('AWAY', shuffle(random, [...awayPlayers]), rules, obstacles),
    players: [...homePlayers, ...awayPlayers],
    tick: 0,
  };
}

function formTeam(side: Side, players: Player[], rules: FlagRules, obstacles: Obstacle[]): Team {
  const base = baseOf(side, rules);
  const flag = { x: base.x, y: base.y, radius: rules.guardRadius, carrier: null };
  const knowledge: Knowledge = {
    rules,
    forward: side === 'HOME' ? 1 : -1,
    players,
    base,
    enemyJail: jailOf(opponentOf(side), rules),
    obstacles,
    guardZone: flag,
    ownFlag: baseOf(side, rules),
    enemyFlag: null,
    foes: [],
    intruders: [],
    thief: null,
    ourCarrier: null,
    hasPrisoners: false,
    tick: 0,
  };
  return { side, base, jail: jailOf(side, rules), flag, players, knowledge, tally: newTally() };
}

function fieldPlayers(side: Side, config: FlagConfig, random: Random): Player[] {
  const firstIndex = side === 'HOME' ? 0 : config.home.players.length;
  return config[sideKey(side)].players.map(({ role, sprinter }, place): Player => {
    const { x, y } = drawStart(side, config.rules, random);
    return {
      x,
      y,
      id: entrantId(side, place),
      index: firstIndex + place,
      role,
      sprinter: sprinter && config.rules.stamina,
      quirk: random.fraction(),
      side,
      activity: 'waiting',
      status: 'FREE',
      hasFlag: false,
      facing: { x: side === 'HOME' ? 1 : -1, y: 0 },
      isMoving: false,
      stepLength: 0,
      forcedDetour: null,
      recoversUntil: -1,
      graceUntil: -1,
      stamina: 1,
      isTired: false,
      caughtOnThisSide: 0,
      distanceRun: 0,
      ticksInJail: 0,
      tally: newTally(),
    };
  });
}

/** In the half ring in front of the base, outside the guard radius. */
function drawStart(side: Side, rules: FlagRules, random: Random): Point {
  const base = baseOf('HOME', rules);
  const direction = directionOf(between(random, -90, 90));
  const away = rules.guardRadius + between(random, PLAYER_RADIUS, START_SPREAD);
  const y = clamp(base.y + direction.y * away, PLAYER_RADIUS, rules.fieldHeight - PLAYER_RADIUS);
  return placeFor(side, rules, base.x + direction.x * away, y);
}

function newTally(): Tally {
  return { catches: 0, timesCaught: 0, rescues: 0, flagsTaken: 0, captures: 0 };
}
