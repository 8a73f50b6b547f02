import type { Build, BuildSpace, Trait } from '../../../engine/build-space.js';
import { pick, type Random } from '../../../engine/random.js';
import { legalBuilds } from './build-space.js';
import type { BotLineup } from './config.js';
import { TACTIC_NAMES } from './tactics.js';

/** In the order of a build. */
export const PARAMETERS = [
  'health',
  'damage',
  'range',
  'accuracyPercent',
  'rechargeSeconds',
  'tactic',
  'radius',
] as const;
type Numbers = [number, number, number, number, number, number, number];
const TACTIC = PARAMETERS.indexOf('tactic');
/** What one point buys of each parameter that costs any. */
const PER_POINT = [1, 1, 1, 10, -1];
const MOVES_PER_VARIATION = 2;

/** Every legal build with every tactic, at the default radius. */
export function space({ maxPoints }: { maxPoints: number }): BuildSpace<BotLineup> {
  const all = legalBuilds(maxPoints).flatMap((build) =>
    TACTIC_NAMES.map((tactic) => buildOf({ ...build, tactic })),
  );
  let legal: Set<string> | undefined;
  return {
    size: all.length,
    list: () => all,
    draw: (random) => pick(random, all),
    vary(bot, random) {
      legal ??= new Set(all.map(String));
      const varied = movePoints(bot, random);
      return legal.has(String(varied))
        ? varied
        : bot.with(TACTIC, random.below(TACTIC_NAMES.length));
    },
    lineupOf,
    entrantOf: lineupOf,
    describe(bot) {
      const [health, damage, range, accuracy, recharge, tactic] = bot as Numbers;
      return `${TACTIC_NAMES[tactic]!}, health ${health}, damage ${damage}, range ${range}, ${accuracy}%, ${recharge} s`;
    },
    traitsOf,
  };
}

function movePoints(bot: Build, random: Random): Build {
  const varied = [...bot];
  for (let moves = 1 + random.below(MOVES_PER_VARIATION); moves > 0; moves--) {
    for (const points of [-1, 1]) {
      const place = random.below(PER_POINT.length);
      varied[place]! += points * PER_POINT[place]!;
    }
  }
  return varied;
}

export function buildOf({ chassis, weapon, tactic }: BotLineup): Build {
  const { damage, range, accuracyPercent, rechargeSeconds } = weapon;
  return [
    chassis.health,
    damage,
    range,
    accuracyPercent,
    rechargeSeconds,
    TACTIC_NAMES.indexOf(tactic),
    chassis.radius,
  ];
}

function lineupOf(bot: Build): BotLineup {
  const [health, damage, range, accuracyPercent, rechargeSeconds, tactic, radius] = bot as Numbers;
  return {
    tactic: TACTIC_NAMES[tactic]!,
    chassis: { health, radius },
    weapon: { damage, range, accuracyPercent, rechargeSeconds },
  };
}

function traitsOf(bot: Build): Trait[] {
  return PARAMETERS.map((parameter, place) => {
    const value = place === TACTIC ? TACTIC_NAMES[bot[place]!]! : bot[place]!;
    return { parameter, value, name: `${parameter} ${value}` };
  });
}
