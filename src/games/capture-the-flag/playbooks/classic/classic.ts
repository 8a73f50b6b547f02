import type { Controller, Playbook } from '../../../../engine/game.js';
import { isPrisoner, type Order, type Orders, type Player, type Sight } from '../../rules/state.js';
import { carrier, flanker, raider, scout } from './attack.js';
import { catcher, defender, interceptor, rescuer } from './defence.js';
import { gather, type Mind } from './mind.js';
import { stand } from './steering.js';

interface Part {
  /** Fills in the mind's order. */
  play: (mind: Mind, sight: Sight) => void;
  /** Who leaves its post when no attacker is free: the lowest. 0 is an attacker. */
  reserve: number;
}

const PARTS: Record<Player['role'], Part> = {
  RAIDER: { play: raider, reserve: 0 },
  FLANKER: { play: flanker, reserve: 0 },
  SCOUT: { play: scout, reserve: 0 },
  RESCUER: { play: rescuer, reserve: 1 },
  CATCHER: { play: catcher, reserve: 2 },
  INTERCEPTOR: { play: interceptor, reserve: 3 },
  DEFENDER: { play: defender, reserve: 4 },
  IDLE: { play: stand, reserve: Infinity },
  RUNAWAY: { play: runaway, reserve: Infinity },
};

/** Plays each player by its role. */
export const classic: Playbook<Sight, Orders> = () => new Captain();

class Captain implements Controller<Sight, Orders> {
  private minds: Mind[] = [];
  private parts: Part[] = [];
  private orders: Order[] = [];
  private readonly calls: number[] = [];

  decide(sight: Sight): Orders {
    if (!this.knows(sight)) this.regroup(sight);
    for (const foe of sight.foes) this.calls[foe.index] = 0;
    // A drill shows roles as they are, so no one in it stands in for a raider that was never picked.
    const isNeeded = !sight.thief && (sight.hasPrisoners || !sight.rules.drill);
    const volunteer = isNeeded ? this.volunteer() : null;
    for (let place = 0; place < this.minds.length; place++) {
      const mind = this.minds[place]!;
      const { me, order } = mind;
      mind.detour = me.forcedDetour ?? mind.detour;
      order.sprint = false;
      order.activity = null;
      if (isPrisoner(me)) stand(mind);
      else if (me.hasFlag) carrier(mind, sight);
      else if (mind === volunteer) (sight.hasPrisoners ? rescuer : raider)(mind, sight);
      else this.parts[place]!.play(mind, sight);
    }
    return this.orders;
  }

  /** Without one, two teams whose attackers are all jailed or turned would stand until time ran out. */
  private volunteer(): Mind | null {
    let volunteer: Mind | null = null;
    let lowest = Infinity;
    for (let place = 0; place < this.minds.length; place++) {
      const mind = this.minds[place]!;
      if (isPrisoner(mind.me)) continue;
      const { reserve } = this.parts[place]!;
      if (reserve === 0) return null;
      if (reserve >= lowest) continue;
      volunteer = mind;
      lowest = reserve;
    }
    return volunteer;
  }

  /** False at the start, and after a turncoat has come or gone. One that comes is put last. */
  private knows({ players }: Sight): boolean {
    return players.length === this.minds.length && players.at(-1) === this.minds.at(-1)?.me;
  }

  private regroup({ players }: Sight): void {
    this.minds = gather(players, this.calls);
    this.parts = players.map(({ role }) => PARTS[role]);
    this.orders = [];
    for (const { me, order } of this.minds) this.orders[me.index] = order;
  }
}

/** Runs off the top of the field, as no real role does. */
function runaway(mind: Mind): void {
  stand(mind);
  if (mind.me.y > 0) mind.order.dy = -1;
}
