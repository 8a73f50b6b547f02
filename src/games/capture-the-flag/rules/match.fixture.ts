import { SeededRandom } from '../../../engine/random.js';
import type { Takeover, Takeovers } from '../../../engine/runner.js';
import { tickPlayer } from '../../../engine/ticks.fixture.js';
import { captureTheFlag } from '../game.js';
import type { FlagConfig } from './config.js';
import { configOf, type Roster } from './configs.fixture.js';
import type { FlagEvent } from './events.js';
import type { FlagRules } from './rules.js';
import { setup } from './setup.js';
import type { Match, Order, Orders, Player } from './state.js';
import { outcome } from './step.js';

/** A match that a test arranges and plays tick by tick. */
export class Trial {
  readonly match: Match;
  readonly events: (FlagEvent & { tick: number })[] = [];
  private readonly random: SeededRandom;
  private readonly playTick;
  private readonly orders: Record<string, Orders | null> = {};

  constructor(config: FlagConfig, seed = 'trial', takeovers: Takeovers = {}) {
    this.random = new SeededRandom(seed);
    this.match = setup(config, this.random);
    const watched =
      (side: keyof Takeovers): Takeover =>
      (playbook) => {
        const controller = takeovers[side]?.(playbook) ?? playbook;
        return {
          decide: (sight) => (this.orders[side] = controller.decide(sight) as Orders | null),
        };
      };
    const watchers = { HOME: watched('HOME'), AWAY: watched('AWAY') };
    this.playTick = tickPlayer(captureTheFlag, this.match, watchers);
  }

  /** The order that a player was given in the last tick. */
  orderOf({ side, index }: Player): Readonly<Order> | undefined {
    return this.orders[side]?.[index];
  }

  player(id: string): Player {
    return this.match.players.find((player) => player.id === id)!;
  }

  put(id: string, x: number, y: number, more: Partial<Player> = {}): this {
    Object.assign(this.player(id), { x, y }, more);
    return this;
  }

  /** Puts a player down with the enemy's flag. */
  carry(id: string, x: number, y: number): this {
    const carrier = this.put(id, x, y, { hasFlag: true }).player(id);
    const { flag } = carrier.side === 'HOME' ? this.match.away : this.match.home;
    Object.assign(flag, { x, y, radius: 0, carrier });
    return this;
  }

  /** Plays so many ticks, or to the end. */
  play(ticks = Infinity, afterTick?: (match: Match) => void): this {
    for (let count = 0; count < ticks && !outcome(this.match); count++) {
      this.playTick(this.random, (event) => this.events.push({ ...event, tick: this.match.tick }));
      afterTick?.(this.match);
    }
    return this;
  }

  of(type: FlagEvent['type']) {
    return this.events.filter((event) => event.type === type);
  }

  get types(): string[] {
    return this.events.map(({ type }) => type);
  }
}

export function drill(home: Roster, away: Roster, rules: Partial<FlagRules> = {}, seed?: string) {
  return new Trial(configOf(home, away, { drill: true, timeLimitSeconds: 120, ...rules }), seed);
}

export function idlers(count: number): Roster {
  return Array.from({ length: count }, () => 'IDLE');
}

export function seeds(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `seed-${index}`);
}
