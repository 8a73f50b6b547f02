import { roundTo } from '../../../engine/geometry.js';
import type { Side } from '../../../engine/side.js';
import { TICK_SECONDS } from './rules.js';
import type { Match, Player, Tally, Team } from './state.js';

export interface FlagSideStatistics extends Tally {
  players: number;
  prisoners: number;
}

export interface FlagEntrantStatistics extends Tally {
  id: string;
  side: Side;
  distance: number;
  jailSeconds: number;
}

export interface FlagStatistics {
  home: FlagSideStatistics;
  away: FlagSideStatistics;
  entrants: FlagEntrantStatistics[];
}

export function statistics({ home, away, players }: Match): FlagStatistics {
  return { home: sideTotals(home), away: sideTotals(away), entrants: players.map(playerTotals) };
}

function sideTotals({ tally, players }: Team): FlagSideStatistics {
  const prisoners = players.filter(({ status }) => status !== 'FREE').length;
  return { ...tally, players: players.length, prisoners };
}

function playerTotals(player: Player): FlagEntrantStatistics {
  return {
    id: player.id,
    side: player.side,
    ...player.tally,
    distance: roundTo(player.distanceRun, 10),
    jailSeconds: roundTo(player.ticksInJail * TICK_SECONDS, 10),
  };
}
