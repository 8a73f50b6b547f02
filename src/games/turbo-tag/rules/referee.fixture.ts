import type { Side } from '../../../engine/side.js';
import type { TurboTagEvent } from './events.js';

const sideOf = (id: string): Side => (id.startsWith('home') ? 'HOME' : 'AWAY');
const other = (side: Side): Side => (side === 'HOME' ? 'AWAY' : 'HOME');

/**
 * Scores a match under the default rules from its events alone. It shares no code with the rules
 * and trusts no event's points: it follows the bands and the ball, and objects to what is illegal.
 */
export class Referee {
  readonly score = { HOME: 0, AWAY: 0 };
  readonly bands = new Map<string, Record<Side, number>>();
  readonly objections: string[] = [];
  private readonly lastTicks = new Map<string, number>();
  private holder: string | null = null;
  private conceded: Side | null = null;
  private half = 1;

  constructor(sizes: Record<Side, number>) {
    for (const side of ['HOME', 'AWAY'] as const) {
      for (let band = 0; band < 35 - 2 * (sizes[side] - 5); band++) {
        const id = `${side.toLowerCase()}-${band % sizes[side]}`;
        if (!this.bands.has(id)) this.bands.set(id, { HOME: 0, AWAY: 0 });
        this.bands.get(id)![side]++;
      }
    }
  }

  watch(event: TurboTagEvent, tick: number): void {
    const require = (isLegal: boolean, rule: string) => {
      if (!isLegal) this.objections.push(`${rule}: ${JSON.stringify(event)} at ${tick}`);
    };
    const since = (key: string) => tick - (this.lastTicks.get(key) ?? -Infinity);

    if (event.type === 'TAG' || event.type === 'TAG_MISSED') {
      require(since(`miss ${event.tagger}`) >= 8, 'too soon after a miss');
      require(since(event.tagger + event.target) >= 120, 'too soon after a tag');
      require(since(event.target) > 0, 'tagged twice in a tick');
    }
    switch (event.type) {
      case 'TAG_MISSED':
        this.lastTicks.set(`miss ${event.tagger}`, tick);
        return;
      case 'TAG': {
        this.lastTicks.set(event.tagger + event.target, tick).set(event.target, tick);
        const side = sideOf(event.tagger);
        require(event.band === this.steal(event.tagger, event.target), 'wrong band');
        const goalX = (side === 'HOME') === (this.half === 1) ? 0 : 40;
        const metres = Math.sqrt(
          (event.x - goalX) * (event.x - goalX) + (event.y - 10) * (event.y - 10),
        );
        const isBlock = this.holder === event.target && metres <= 5;
        // Events give places to 0.1 m, so on the line itself the referee takes the event's word.
        require(event.block === isBlock || Math.abs(metres - 5) < 0.08, 'wrong block');
        if (event.block) this.score[side]++;
        return;
      }
      case 'PASS':
      case 'GOAL_ATTEMPT':
        require(this.holder === ('player' in event ? event.player : event.shooter), 'no ball');
        this.holder = null;
        return;
      case 'GOAL':
        this.score[event.side] += 3;
        this.conceded = other(event.side);
        return;
      case 'HALF_ENDED':
        this.conceded = null;
        if (this.half++ === 2) this.addBonuses();
        return;
      case 'BONUS':
      case 'OUT_OF_BOUNDS':
        return;
      default:
        require(this.conceded !== other(sideOf(event.player)), 'restart by the scorers');
        this.conceded = null;
        this.holder = event.player;
    }
  }

  private steal(tagger: string, target: string): Side | null {
    const side = sideOf(tagger);
    const held = this.bands.get(target)!;
    const colour = [side, other(side)].find((wanted) => held[wanted] > 0);
    if (!colour) return null;
    held[colour]--;
    this.bands.get(tagger)![colour]++;
    this.score[side]++;
    return colour;
  }

  private addBonuses(): void {
    for (const [id, held] of this.bands) {
      const side = sideOf(id);
      if (held[side] === 0) this.score[other(side)] += 10;
      this.score[side] += held[other(side)];
    }
  }
}
