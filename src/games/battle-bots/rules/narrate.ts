import type { Names, Outcome } from '../../../engine/game.js';
import { entrantId } from '../../../engine/side.js';
import type { Basis, BattleBotsEvent } from './events.js';

const GROUNDS: Record<Basis, string> = {
  HEALTH_SHARE: 'has lost the smaller share of its health',
  DAMAGE_DEALT: 'has lost an equal share of its health, but dealt more damage',
  COIN: 'is level on damage, and wins the toss of a coin',
};

export function narrate(event: BattleBotsEvent, names: Names): string {
  switch (event.type) {
    case 'SHOT': {
      const shooter = botName(event.shooter, names);
      const target = botName(event.target, names);
      if (!event.hit) return `${shooter} fires at ${target} and misses.`;
      const left = event.health < 0 ? '' : `, leaving it ${event.health} health`;
      const why = event.health === 0 ? ' It fights on: a bot blows up only below 0.' : '';
      return `${shooter} hits ${target} for ${event.damage}${left}.${why}`;
    }
    case 'DESTROYED':
      return `KABOOOM! ${botName(event.target, names)} blows up.`;
    case 'DECISION':
      return `Time is up. ${names.side(event.side)} ${GROUNDS[event.basis]}.`;
  }
}

export function announce({ winner, reason }: Outcome, names: Names): string {
  return `${names.side(winner!)} wins${reason === 'TIME_LIMIT' ? ' by decision' : ' the duel'}.`;
}

/** A bot is its whole side, and sides have the shorter way of telling namesakes apart. */
function botName(id: string, names: Names): string {
  return names.side(id === entrantId('HOME', 0) ? 'HOME' : 'AWAY');
}
