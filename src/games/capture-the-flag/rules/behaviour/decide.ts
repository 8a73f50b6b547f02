import type { Match, Player, Team } from '../state.js';
import { carrier } from './carrier.js';
import { catcher } from './catcher.js';
import { defender } from './defender.js';
import { idle, runaway } from './dummies.js';
import { flanker } from './flanker.js';
import { interceptor } from './interceptor.js';
import { raider } from './raider.js';
import { rescuer } from './rescuer.js';
import { scout } from './scout.js';
import type { Behaviour } from './sight.js';

interface Part {
  play: Behaviour;
  /** Who leaves its post when no attacker is free: the lowest. 0 is an attacker. */
  reserve: number;
}

const PARTS = new Map<Player['role'], Part>([
  ['RAIDER', { play: raider, reserve: 0 }],
  ['FLANKER', { play: flanker, reserve: 0 }],
  ['SCOUT', { play: scout, reserve: 0 }],
  ['RESCUER', { play: rescuer, reserve: 1 }],
  ['CATCHER', { play: catcher, reserve: 2 }],
  ['INTERCEPTOR', { play: interceptor, reserve: 3 }],
  ['DEFENDER', { play: defender, reserve: 4 }],
  ['IDLE', { play: idle, reserve: Infinity }],
  ['RUNAWAY', { play: runaway, reserve: Infinity }],
]);

/** Gives every free player an intent. No one has moved yet, so all decide from the same state. */
export function decide(match: Match): void {
  decideFor(match.home, match.players.length);
  decideFor(match.away, match.players.length);
}

function decideFor({ players, sight }: Team, playerCount: number): void {
  for (let index = 0; index < playerCount; index++) sight.calls[index] = 0;
  sight.hasPrisoners = players.some(isPrisoner);
  // A drill shows roles as they are, so no one in it stands in for a raider that was never picked.
  const isNeeded = !sight.thief && (sight.hasPrisoners || !sight.rules.drill);
  const volunteer = isNeeded ? volunteerOf(players) : null;
  for (const player of players) {
    if (isPrisoner(player)) continue;
    player.intent.sprint = false;
    if (player.hasFlag) carrier(player, sight);
    else if (player === volunteer) (sight.hasPrisoners ? rescuer : raider)(player, sight);
    else PARTS.get(player.role)!.play(player, sight);
  }
}

function isPrisoner(player: Player): boolean {
  return player.status !== 'FREE';
}

/** Without one, two teams whose attackers are all jailed or turned would stand until time ran out. */
function volunteerOf(players: readonly Player[]): Player | null {
  let volunteer: Player | null = null;
  let lowest = Infinity;
  for (const player of players) {
    if (isPrisoner(player)) continue;
    const { reserve } = PARTS.get(player.role)!;
    if (reserve === 0) return null;
    if (reserve >= lowest) continue;
    volunteer = player;
    lowest = reserve;
  }
  return volunteer;
}
