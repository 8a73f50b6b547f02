import type { Seen } from '../../../../engine/game.js';
import type { Detour, Order, Player, Sight } from '../../rules/state.js';

/** What the playbook remembers of a player from tick to tick. */
export interface Mind {
  readonly me: Seen<Player>;
  /** Filled in again in each tick, to spare allocation. */
  readonly order: Order;
  /** How many team-mates have called each enemy in this tick, by its index. A team shares it. */
  calls: number[];
  /** Its place among the team-mates of its role: a count from 0, and a share between 0 and 1. */
  rank: number;
  post: number;
  /** The index of the enemy that it chased last. */
  quarry: number;
  /** How hard it is turning away from enemies. The sign is the way. */
  swerve: number;
  /** The way that it is going round a barrier. */
  detour: Detour;
  /** How many places it has searched. */
  leg: number;
  isCuttingIn: boolean;
  /** Its rescues and the times it was caught, together, when it was last at home. */
  deedsAtHome: number;
}

/** By player and not by team, because a turncoat takes its mind to the other side. */
const minds = new WeakMap<Seen<Player>, Mind>();

/** A team's minds, with each role's players spread over its posts so that they form no heap. */
export function gather(players: readonly Seen<Player>[], calls: number[]): Mind[] {
  return players.map((me) => {
    const mind = minds.get(me) ?? newMind(me);
    minds.set(me, mind);
    const peers = players.filter(({ role }) => role === me.role);
    mind.rank = peers.indexOf(me);
    mind.post = (mind.rank + 0.5) / peers.length;
    mind.calls = calls;
    return mind;
  });
}

function newMind(me: Seen<Player>): Mind {
  return {
    me,
    order: { dx: 0, dy: 0, sprint: false, activity: null },
    calls: [],
    rank: 0,
    post: 0.5,
    quarry: -1,
    swerve: 0,
    detour: 0,
    leg: 0,
    isCuttingIn: false,
    deedsAtHome: 0,
  };
}

/** The x at a share of the way from the team's own end to the enemy's. The line is at 0.5. */
export function alongField({ rules, forward }: Sight, share: number): number {
  return rules.fieldWidth * (0.5 + forward * (share - 0.5));
}

/** The y at a share of the way across, from the edge that is nearer the team's own base. */
export function acrossField({ rules, forward }: Sight, share: number): number {
  return rules.fieldHeight * (0.5 + forward * (share - 0.5));
}
