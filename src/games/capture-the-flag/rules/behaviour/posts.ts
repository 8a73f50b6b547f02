import type { Player } from '../state.js';
import type { Sight } from './sight.js';

/** Spreads each role's players evenly over its posts, so that they do not stand in a heap. */
export function assignPosts(players: readonly Player[]): void {
  for (const role of new Set(players.map((player) => player.role))) {
    const peers = players.filter((player) => player.role === role);
    peers.forEach(({ mind }, rank) => {
      mind.rank = rank;
      mind.post = (rank + 0.5) / peers.length;
    });
  }
}

/** The x at a share of the way from the team's own end to the enemy's. The line is at 0.5. */
export function alongField({ rules, forward }: Readonly<Sight>, share: number): number {
  return rules.fieldWidth * (0.5 + forward * (share - 0.5));
}

/** The y at a share of the way across, from the edge that is nearer the team's own base. */
export function acrossField({ rules, forward }: Readonly<Sight>, share: number): number {
  return rules.fieldHeight * (0.5 + forward * (share - 0.5));
}
