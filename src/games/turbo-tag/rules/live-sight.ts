// The public sight as a view of the match itself. A copy costs more than all the rest of a tick.
import type { Point } from '../../../engine/geometry.js';
import type { Side } from '../../../engine/side.js';
import { HALVES } from './clock.js';
import type { RoleName } from './config.js';
import { fromCorner, show, showBall, type PublicSight } from './public-sight.js';
import { rivalsOf, teamOf, type Match, type Player, type Team } from './state.js';
import { scoreOf } from './statistics.js';
import { mayTag } from './tagging.js';

type PublicEnemy = PublicSight['enemies'][number];

export function watch(match: Match, side: Side): PublicSight {
  return new MatchView(match, teamOf(match, side), rivalsOf(match, side));
}

class MatchView implements PublicSight {
  readonly players: PublicSight['players'];
  readonly enemies: PublicSight['enemies'];
  readonly traits: PublicSight['traits'];
  readonly enemyTraits: PublicSight['traits'];

  constructor(
    private readonly match: Match,
    private readonly own: Team,
    private readonly rivals: Team,
  ) {
    const { traits, enemyTraits } = show(match, own.side);
    this.players = own.players.map((player) => new PlayerView(match, player));
    this.enemies = rivals.players.map((player) => new EnemyView(match, player));
    this.traits = traits;
    this.enemyTraits = enemyTraits;
  }

  get ticksLeft(): number {
    return HALVES * this.match.halfTicks - this.match.tick + 1;
  }

  get half(): number {
    return this.match.half;
  }

  get score(): number {
    return scoreOf(this.own);
  }

  get enemyScore(): number {
    return scoreOf(this.rivals);
  }

  get ball(): PublicSight['ball'] {
    return showBall(this.match);
  }

  get goal(): Point {
    return fromCorner(this.own.goal, this.match.rules);
  }

  get enemyGoal(): Point {
    return fromCorner(this.rivals.goal, this.match.rules);
  }

  get forward(): number {
    return this.own.direction;
  }
}

class EnemyView implements PublicEnemy {
  readonly id: string;
  private readonly centreSpot: Point;
  private targets: string[] = [];
  /** The list holds until a timer runs out, or the player tries another tag. */
  private expiryTick = 0;
  private tries = 0;

  constructor(
    private readonly match: Match,
    protected readonly player: Player,
  ) {
    this.id = player.id;
    this.centreSpot = fromCorner({ x: 0, y: 0 }, match.rules);
  }

  get x(): number {
    return this.player.x + this.centreSpot.x;
  }

  get y(): number {
    return this.player.y + this.centreSpot.y;
  }

  get vx(): number {
    return this.player.vx;
  }

  get vy(): number {
    return this.player.vy;
  }

  get hasBall(): boolean {
    return this.match.ball.holder === this.player;
  }

  get ownBands(): number {
    return this.player.ownBands;
  }

  get stolenBands(): number {
    return this.player.rivalBands;
  }

  get mayTag(): string[] {
    const { tags, tagsMissed } = this.player.boxScore;
    if (this.match.tick >= this.expiryTick || tags + tagsMissed !== this.tries) {
      this.tries = tags + tagsMissed;
      this.listTargets();
    }
    return this.targets;
  }

  private listTargets(): void {
    const { match, player } = this;
    this.targets = [];
    this.expiryTick = HALVES * match.halfTicks + 1;
    for (const target of rivalsOf(match, player.side).players) {
      if (mayTag(player, target, match.tick)) this.targets.push(target.id);
      else {
        const freeTick = Math.max(player.nextTagTick, player.retagTicks[target.index]!);
        this.expiryTick = Math.min(this.expiryTick, freeTick);
      }
    }
  }
}

class PlayerView extends EnemyView {
  get role(): RoleName {
    return this.player.role;
  }
}
