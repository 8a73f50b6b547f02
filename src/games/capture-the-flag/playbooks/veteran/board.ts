// What a team knows, turned so that its own end is at x = 0. So HOME and AWAY think alike.
import { distance, type Point } from '../../../../engine/geometry.js';
import type { PublicSight } from '../../rules/public-sight.js';
import type { Role } from '../../rules/roles.js';
import type { FlagRules } from '../../rules/rules.js';
import type { Activity } from '../../rules/state.js';

/** The rules' own constant would bring their tables of fields into the bundled program. */
export const TICKS_PER_SECOND = 10;

type Shown = PublicSight['enemies'][number];

export interface Runner extends Point {
  readonly id: string;
  vx: number;
  vy: number;
  status: Shown['status'];
  /** How far anyone runs before it can be caught again, and before it can catch again. */
  grace: number;
  recovery: number;
}

export interface Foe extends Runner {
  /** How many team-mates have gone for it in this plan. */
  markers: number;
  /** What an intruder is most likely after, and how far that is from it. */
  goal: Point;
  way: number;
}

export interface Mate extends Runner {
  readonly role: Role;
  /** Whether its role is one that stays at home. */
  readonly isGuard: boolean;
  /** From 0 up to 1, read off the place where the seed put it. */
  readonly quirk: number;
  readonly order: { moveTo: Point; sprint: boolean; activity: Activity };
  stamina: number;
  /** Its place among the team-mates of its role, from 0 to 1. */
  post: number;
  /** Whether a tactic has given it an order in this plan. */
  isBusy: boolean;
  /** A guard that has been called up to attack. */
  isStandIn: boolean;
  /** The role that a guard plays now: its own, unless it covers for a catcher. */
  duty: Role;
  /** Whether an attacker is waiting for a wave, or has set off. */
  stage: 'MUSTERING' | 'ATTACKING';
  /** The tick at which it last set off, and how far the flag was then. */
  setOffAt: number;
  trip: number;
  /** The last tick in which it was held up at the line. */
  burstAt: number;
  /** The y at which it crosses the line. */
  lane: number;
  quarry: Foe | null;
}

export class Board {
  readonly width: number;
  readonly height: number;
  readonly line: number;
  /** How far a player runs in a tick. */
  readonly stride: number;
  readonly base: Point;
  readonly jail: Point;
  readonly enemyBase: Point;
  readonly enemyJail: Point;
  readonly obstacles: (Point & { radius: number })[];
  readonly flag: Point;
  /** Until it is found, where it should be: the field is the same after half a turn. */
  readonly enemyFlag: Point;
  isEnemyFlagFound = false;
  tick = 0;
  /** The whole team, in the order of the sight. */
  mates: Mate[] = [];
  free: Mate[] = [];
  prisoners: Mate[] = [];
  carrier: Mate | null = null;
  /** The free enemies in sight, and those of them that are in this team's territory. */
  foes: Foe[] = [];
  intruders: Foe[] = [];
  /** Out of sight, it is where it would be if it ran straight for its base. */
  thief: Foe | null = null;
  /** The enemies that were prisoners when last seen, and all the others, seen or not. */
  captives = 0;
  enemiesAtLarge = 0;
  private readonly forward: number;
  private readonly enemies = new Map<string, Foe>();

  constructor(
    readonly rules: FlagRules,
    sight: PublicSight,
  ) {
    this.width = rules.fieldWidth;
    this.height = rules.fieldHeight;
    this.line = sight.lineX;
    this.stride = rules.runSpeed / TICKS_PER_SECOND;
    this.forward = sight.forward;
    this.base = this.turned(sight.base);
    this.jail = this.turned(sight.jail);
    this.enemyJail = this.turned(sight.enemyJail);
    this.enemyBase = { x: this.width - this.base.x, y: this.height - this.base.y };
    this.obstacles = sight.obstacles.map((one) => ({ ...this.turned(one), radius: one.radius }));
    this.flag = { ...this.base };
    this.enemyFlag = { ...this.enemyBase };
  }

  /** From the field's x to the board's, and back. */
  turnX(x: number): number {
    return this.forward > 0 ? x : this.width - x;
  }

  turnY(y: number): number {
    return this.forward > 0 ? y : this.height - y;
  }

  /** False at the start, and after a turncoat has come or gone. */
  knows({ players }: PublicSight): boolean {
    const { mates } = this;
    if (players.length !== mates.length) return false;
    return !this.rules.turncoats || players.every(({ id }, place) => id === mates[place]!.id);
  }

  regroup({ players }: PublicSight): void {
    const known = new Map(this.mates.map((mate) => [mate.id, mate]));
    this.mates = players.map((player) => known.get(player.id) ?? this.newMate(player));
    for (const mate of this.mates) {
      const peers = this.mates.filter(({ role }) => role === mate.role);
      mate.post = (peers.indexOf(mate) + 0.5) / peers.length;
      this.enemies.delete(mate.id);
    }
  }

  read(sight: PublicSight, tick: number): void {
    const { thief } = this;
    const run = (tick - this.tick) * this.stride;
    this.tick = tick;
    this.place(this.flag, sight.flag);
    if (sight.enemyFlag) this.place(this.enemyFlag, sight.enemyFlag);
    this.isEnemyFlagFound = Boolean(sight.enemyFlag);
    this.readMates(sight);
    this.readEnemies(sight);
    if (thief && sight.flag.status === 'UNSEEN') this.trackUnseen(thief, run);
  }

  /** How far a player can have run since a tick. Patience is measured so, to suit any speed. */
  runSince(tick: number): number {
    return (this.tick - tick) * this.stride;
  }

  private trackUnseen(thief: Foe, run: number): void {
    const way = distance(thief, this.enemyBase);
    if (way <= run) return;
    thief.vx = ((this.enemyBase.x - thief.x) / way) * this.stride;
    thief.vy = ((this.enemyBase.y - thief.y) / way) * this.stride;
    thief.x += (thief.vx * run) / this.stride;
    thief.y += (thief.vy * run) / this.stride;
    this.thief = thief;
  }

  private readMates({ players }: PublicSight): void {
    this.free = [];
    this.prisoners = [];
    this.carrier = null;
    for (let place = 0; place < players.length; place++) {
      const player = players[place]!;
      const mate = this.mates[place]!;
      this.follow(mate, player);
      mate.stamina = player.isTired ? 0 : (player.stamina ?? 0);
      mate.isBusy = false;
      if (player.hasFlag) this.carrier = mate;
      (player.status === 'FREE' ? this.free : this.prisoners).push(mate);
    }
  }

  private readEnemies({ enemies }: PublicSight): void {
    this.foes = [];
    this.intruders = [];
    this.thief = null;
    for (const enemy of enemies) {
      const foe = this.enemies.get(enemy.id) ?? this.newFoe(enemy);
      this.follow(foe, enemy);
      foe.markers = 0;
      if (enemy.hasFlag) this.thief = foe;
      if (enemy.status !== 'FREE') continue;
      this.foes.push(foe);
      if (foe.x < this.line) this.intruders.push(foe);
    }
    this.captives = enemies.length - this.foes.length;
    this.enemiesAtLarge = this.foes.length;
    if (this.rules.visionRadius > 0) this.countUnseen();
  }

  /** Until it has seen more, a team takes the enemy to be as many as itself. */
  private countUnseen(): void {
    this.captives = 0;
    for (const { status } of this.enemies.values()) if (status !== 'FREE') this.captives++;
    this.enemiesAtLarge = Math.max(this.enemies.size, this.mates.length) - this.captives;
  }

  private follow(runner: Runner, shown: Shown): void {
    this.place(runner, shown);
    runner.vx = shown.vx * this.forward;
    runner.vy = shown.vy * this.forward;
    runner.status = shown.status;
    runner.grace = shown.graceTicks * this.stride;
    runner.recovery = shown.recoveryTicks * this.stride;
  }

  private place(point: Point, { x, y }: Point): void {
    point.x = this.turnX(x);
    point.y = this.turnY(y);
  }

  private turned({ x, y }: Point): Point {
    return { x: this.turnX(x), y: this.turnY(y) };
  }

  /** Halves stand in until the sight is read, so that V8 stores these as fractions from the start. */
  private newFoe({ id, x, y, status }: Shown): Foe {
    const foe: Foe = {
      id,
      x,
      y,
      vx: 0.5,
      vy: 0.5,
      status,
      grace: 0.5,
      recovery: 0.5,
      markers: 0,
      goal: this.flag,
      way: 0.5,
    };
    this.enemies.set(id, foe);
    return foe;
  }

  private newMate({ id, x, y, status, role }: PublicSight['players'][number]): Mate {
    return {
      id,
      x,
      y,
      vx: 0.5,
      vy: 0.5,
      status,
      grace: 0.5,
      recovery: 0.5,
      role,
      isGuard: role === 'CATCHER' || role === 'INTERCEPTOR' || role === 'DEFENDER',
      quirk: (this.turnX(x) + this.turnY(y)) % 1,
      order: { moveTo: { x: 0.5, y: 0.5 }, sprint: false, activity: 'waiting' },
      stamina: 0.5,
      post: 0.5,
      isBusy: false,
      isStandIn: false,
      duty: role,
      stage: 'MUSTERING',
      setOffAt: 0,
      burstAt: 0,
      trip: 0.5,
      lane: this.height / 2,
      quarry: null,
    };
  }
}
