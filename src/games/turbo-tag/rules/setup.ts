import type { Random } from '../../../engine/random.js';
import { entrantId, sideKey, type Side } from '../../../engine/side.js';
import { ticksFor } from '../../../engine/ticks.js';
import type { PlayerDesign, TurboTagConfig } from './config.js';
import { lineUp } from './jump-ball.js';
import { bandsDealtTo } from './roster.js';
import { MAX_TEAM_SIZE, PLAY_RULES, TICK_SECONDS, type TurboTagRules } from './rules.js';
import type { Formation, Match, Player, Start, Team } from './state.js';
import { EMPTY_BOX_SCORE } from './statistics.js';

export function halfTicksOf({ rules }: TurboTagConfig): number {
  return ticksFor(rules.halfSeconds, TICK_SECONDS);
}

export function setup(config: TurboTagConfig, random: Random, formation: Formation): Match {
  refuseDamaged(config);
  const home = newTeam(config, 'HOME', formation(config.home.players, random));
  const away = newTeam(config, 'AWAY', formation(config.away.players, random));
  const match: Match = {
    rules: config.rules,
    halfTicks: halfTicksOf(config),
    tick: 0,
    half: 1,
    home,
    away,
    players: [...home.players, ...away.players],
    ball: {
      x: 0,
      y: 0,
      vx: 0,
      vy: 0,
      phase: 'tossed',
      sinceTick: 0,
      holder: null,
      thrower: null,
      receiver: null,
      side: null,
    },
  };
  lineUp(match, random);
  return match;
}

/** A replay file can hold any config, and none may make a match endless or huge. */
function refuseDamaged({ home, away, rules }: TurboTagConfig): void {
  for (const [name, { min, max }] of Object.entries(PLAY_RULES)) {
    const value = rules[name as keyof TurboTagRules];
    if (!Number.isFinite(value) || value < min || value > max) {
      throw new RangeError(`rules.${name} must be a number from ${min} to ${max}.`);
    }
  }
  if (
    ![home, away].every(({ players }) => players.length >= 1 && players.length <= MAX_TEAM_SIZE)
  ) {
    throw new RangeError(`A team must have 1 to ${MAX_TEAM_SIZE} players.`);
  }
}

function newTeam(config: TurboTagConfig, side: Side, starts: readonly Start[]): Team {
  const designs = config[sideKey(side)].players;
  const players = designs.map((design, index) =>
    newPlayer(
      design,
      side,
      index,
      starts[index]!,
      bandsDealtTo(index, designs.length, config.rules),
    ),
  );
  const points = {
    goalPoints: 0,
    bandPoints: 0,
    blockPoints: 0,
    strippedBonusPoints: 0,
    heldBandBonusPoints: 0,
  };
  return { side, players, direction: 0, goal: { x: 0, y: 0 }, points };
}

function newPlayer(
  design: PlayerDesign,
  side: Side,
  index: number,
  start: Start,
  ownBands: number,
): Player {
  const { role, speed, agility, throwing } = design;
  return {
    x: 0,
    y: 0,
    vx: 0,
    vy: 0,
    id: entrantId(side, index),
    side,
    index,
    role,
    speed,
    agility,
    throwing,
    start,
    activity: 'waiting',
    facing: { x: 0, y: 0 },
    ownBands,
    rivalBands: 0,
    nextTagTick: 0,
    retagTicks: Array.from({ length: MAX_TEAM_SIZE }, () => 0),
    lastTaggedTick: -1,
    nextCatchTick: 0,
    boxScore: { ...EMPTY_BOX_SCORE },
  };
}
