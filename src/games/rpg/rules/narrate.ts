import type { Names, Outcome } from '../../../engine/game.js';
import type { Blow, RpgEvent } from './events.js';

export function narrate(event: RpgEvent, names: Names): string {
  const line = describe(event, names);
  return 'inspired' in event && event.inspired ? `Inspired by the song, ${line}` : line;
}

export function announce({ winner }: Outcome, names: Names): string {
  if (winner === null) return 'Time is up with both teams still standing: the battle is a draw.';
  return `${names.side(winner)} wins the battle.`;
}

function describe(event: RpgEvent, names: Names): string {
  switch (event.type) {
    case 'STRIKE':
      return `${names.of(event.actor)} strikes ${harm(event, names)}.`;
    case 'ARROW':
      return `${names.of(event.actor)} shoots ${harm(event, names)}.`;
    case 'SPELL':
      return `${names.of(event.actor)} casts a spell (${event.mana} mana left) at ${harm(event, names)}.`;
    case 'KABOOM':
      return `${names.of(event.actor)} stands alone and casts KABOOM (${event.mana} mana left)!`;
    case 'KABOOM_HIT':
      return `The blast hits ${harm(event, names)}.`;
    case 'RAISE':
      return (
        `${names.of(event.actor)} casts a spell (${event.mana} mana left) that raises ` +
        `${names.of(event.target)} from the dead with ${event.health} HP.`
      );
    case 'MEDITATION':
      return `${names.of(event.actor)} meditates and regains ${event.manaGained} mana, to ${event.mana}.`;
    case 'POISON':
      return (
        `${names.of(event.actor)} poisons ${names.of(event.target)}, who will lose ` +
        `${event.dose} HP after ${nextActions(event.dosesLeft)}.`
      );
    case 'POISON_DAMAGE':
      return `Poison hurts ${harm(event, names)}.`;
    case 'SONG':
      return `${names.of(event.actor)} sings to inspire the next action of ${names.side(event.side)}.`;
    case 'WAIT':
      return `${names.of(event.actor)} cannot reach the enemy from behind the front, and waits.`;
    case 'BERSERK':
      return `${names.of(event.target)} goes berserk, with strength ${event.strength}!`;
    case 'DEATH':
      return `${names.of(event.target)} dies.`;
    case 'ABILITY':
      return `${names.of(event.actor)} uses ${names.ability(event.actor, event.place)} (${event.mana} mana left).`;
    case 'DAMAGE':
      return `${names.of(event.actor)} hits ${harm(event, names)}.`;
    case 'DRAIN':
      return `${names.of(event.actor)} drains ${harm(event, names)}.`;
    case 'HEAL':
      return `${names.of(event.target)} regains ${event.healed} HP, to ${event.health}.`;
    case 'SHIELD':
      return `${names.of(event.target)} gets a shield against ${event.shield} damage.`;
    case 'SHIELD_HIT':
      return (
        `The shield of ${names.of(event.target)} takes ${event.absorbed} of that, and ` +
        `${event.shield === 0 ? 'breaks' : `has ${event.shield} left`}.`
      );
    case 'STUN':
      return `${names.of(event.target)} is stunned for ${nextTurns(event.turns)}.`;
    case 'STUNNED':
      return `${names.of(event.actor)} is stunned, and loses the turn.`;
    case 'STAT_CHANGE':
      return (
        `${names.of(event.target)} ${event.change > 0 ? 'gains' : 'loses'} ` +
        `${Math.abs(event.change)} ${event.stat.toLowerCase()} for ${nextTurns(event.turns)}.`
      );
    case 'STAT_RESTORED':
      return `The ${event.stat.toLowerCase()} of ${names.of(event.target)} is back to normal.`;
    case 'CALM':
      return `${names.of(event.target)} calms down, to strength ${event.strength}.`;
    case 'REST':
      return `${names.of(event.actor)} rests.`;
  }
}

function harm({ target, damage, health }: Blow, names: Names): string {
  return `${names.of(target)} for ${damage} damage, leaving ${health} HP`;
}

function nextTurns(count: number): string {
  return count === 1 ? 'its next turn' : `its next ${count} turns`;
}

function nextActions(count: number): string {
  return count === 1 ? 'its next action' : `each of its next ${count} actions`;
}
