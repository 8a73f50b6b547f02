// The sight as the team thinks of it. x is metres from its own goal line and y from the long axis,
// turned with the ends, so that no tactic knows which side it plays or which way it faces.
import { distanceSquared, type Point } from '../../../../engine/geometry.js';
import type { Side } from '../../../../engine/side.js';
import type { RoleName } from '../../rules/config.js';
import type { PublicOrder } from '../../rules/public-orders.js';
import type { PublicSight } from '../../rules/public-sight.js';
import type { TurboTagRules } from '../../rules/rules.js';
import type { BallPhase } from '../../rules/state.js';

type Seen = PublicSight['enemies'][number];
type Traits = PublicSight['traits'][number];

export type Duty =
  'carrying' | 'fetching' | 'pressing' | 'marking' | 'guarding' | 'hunting' | 'supporting';

export type Stance = 'level' | 'protecting' | 'chasing';

export class Spot implements Point {
  constructor(
    public x = 0,
    public y = 0,
  ) {}
}

export class Player implements Point {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  ownBands = 0;
  stolenBands = 0;

  readonly id: string;
  readonly topSpeed: number;
  readonly agility: number;
  readonly throwSpeed: number;
  readonly scatter: number;

  constructor(
    /** Its entry in the latest sight. */
    public seen: Seen,
    traits: Traits,
  ) {
    this.id = traits.id;
    this.topSpeed = traits.topSpeed;
    this.agility = traits.agility;
    this.throwSpeed = traits.throwSpeed;
    this.scatter = traits.scatter;
  }

  mayTag(other: Player): boolean {
    return this.seen.mayTag.includes(other.id);
  }

  hasTargets(): boolean {
    return this.seen.mayTag.length > 0;
  }
}

/** What the team has in mind for one of its own. */
export interface Mate {
  readonly body: Player;
  readonly index: number;
  readonly role: RoleName;
  /** Its place among those of its role, from 0, and the same across the field, from −1 to 1. */
  readonly rank: number;
  readonly lane: number;
  duty: Duty;
  /** The enemy that it marks or hunts. */
  opponent: Player | null;
  /** Where it offers itself for a pass, and the tick at which it looks for a better place. */
  readonly opening: Spot;
  nextLookTick: number;
  /** The last tick in which it was seen to have someone that it might tag. */
  ableTick: number;
  readonly order: PublicOrder & { moveTo: Point };
}

export class Ball implements Point {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  phase: BallPhase = 'tossed';
  phaseTicks = 0;
  holder: Player | null = null;
  receiver: Player | null = null;
  /** A loose ball stays with the team that had it, so that no one turns round too soon. */
  isOurs = false;
  /** The tick at which `isOurs` last changed, or play restarted. */
  wonTick = 0;
}

export class Pitch {
  readonly length: number;
  readonly halfWidth: number;
  readonly ownGoal = new Spot();
  readonly enemyGoal: Spot;
  readonly ball = new Ball();
  readonly mates: Mate[];
  readonly enemies: Player[];
  readonly matchTicks: number;
  /** The bands of our colour for each of us, were they shared evenly. */
  readonly fairShare: number;

  tick = 0;
  ticksLeft = 0;
  half = 1;
  /** Our points less theirs, before the bonuses. */
  lead = 0;
  forward = 1;
  /** What the team made of the clock, the score and the bands when it last made a plan. */
  stance: Stance = 'level';
  isBandRush = false;
  hasSpareBands = false;

  constructor(
    private readonly side: Side,
    readonly rules: TurboTagRules,
    sight: PublicSight,
    tick: number,
  ) {
    this.length = rules.fieldLength;
    this.halfWidth = rules.fieldWidth / 2;
    this.enemyGoal = new Spot(rules.fieldLength, 0);
    this.mates = sight.players.map((_, index) => newMate(sight, index));
    this.enemies = sight.enemyTraits.map(
      (traits, index) => new Player(sight.enemies[index]!, traits),
    );
    this.matchTicks = tick + sight.ticksLeft - 1;
    const kept = sight.players.reduce((sum, { ownBands }) => sum + ownBands, 0);
    const lost = sight.enemies.reduce((sum, { stolenBands }) => sum + stolenBands, 0);
    this.fairShare = (kept + lost) / sight.players.length;
  }

  read(sight: PublicSight, tick: number): void {
    const { mates, enemies } = this;
    this.tick = tick;
    this.ticksLeft = sight.ticksLeft;
    this.half = sight.half;
    this.lead = sight.score - sight.enemyScore;
    this.forward = sight.forward;
    this.readBall(sight);
    for (let index = 0; index < mates.length; index++) {
      this.readPlayer(mates[index]!.body, sight.players[index]!);
    }
    for (let index = 0; index < enemies.length; index++) {
      this.readPlayer(enemies[index]!, sight.enemies[index]!);
    }
  }

  private readPlayer(player: Player, seen: Seen): void {
    const { forward } = this;
    player.x = forward > 0 ? seen.x : this.length - seen.x;
    player.y = forward * (seen.y - this.halfWidth);
    player.vx = forward * seen.vx;
    player.vy = forward * seen.vy;
    player.ownBands = seen.ownBands;
    player.stolenBands = seen.stolenBands;
    player.seen = seen;
    if (seen.hasBall) this.ball.holder = player;
  }

  private readBall({ ball: seen }: PublicSight): void {
    const { ball, forward } = this;
    ball.x = forward > 0 ? seen.x : this.length - seen.x;
    ball.y = forward * (seen.y - this.halfWidth);
    ball.vx = forward * seen.vx;
    ball.vy = forward * seen.vy;
    ball.phase = seen.phase;
    ball.phaseTicks = seen.phaseTicks;
    ball.holder = null;
    const isOurs = seen.side ? seen.side === this.side : ball.isOurs;
    if (isOurs !== ball.isOurs || seen.phase === 'dead' || seen.phase === 'tossed') {
      ball.wonTick = this.tick;
    }
    ball.isOurs = isOurs;
    if (!seen.receiver) ball.receiver = null;
    else if (ball.receiver?.id !== seen.receiver) ball.receiver = this.playerOf(seen.receiver);
  }

  private playerOf(id: string): Player {
    const mate = this.mates.find(({ body }) => body.id === id);
    return mate ? mate.body : this.enemies.find((enemy) => enemy.id === id)!;
  }
}

function newMate({ players, traits, forward }: PublicSight, index: number): Mate {
  const me = players[index]!;
  // The seed has dealt the starting places, and each keeps to the side of the field that it got.
  const peers = players.filter(({ role }) => role === me.role);
  const place = peers.filter(
    (peer) => forward * (peer.y - me.y) < 0 || (peer.y === me.y && peer.id < me.id),
  ).length;
  return {
    body: new Player(me, traits[index]!),
    index,
    role: me.role,
    rank: peers.indexOf(me),
    lane: (2 * place + 1) / peers.length - 1,
    duty: 'supporting',
    opponent: null,
    opening: new Spot(),
    nextLookTick: 0,
    ableTick: 0,
    order: {
      moveTo: new Spot(),
      pace: 0,
      tag: undefined,
      passTo: undefined,
      passAt: undefined,
      shootAt: undefined,
      activity: 'waiting',
    },
  };
}

export function nearestEnemy(point: Point, { enemies }: Pitch): Player {
  let nearest = enemies[0]!;
  let least = Infinity;
  for (const enemy of enemies) {
    const gap = distanceSquared(point, enemy);
    if (gap < least) {
      nearest = enemy;
      least = gap;
    }
  }
  return nearest;
}
