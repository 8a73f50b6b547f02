import type { Seen } from '../../../engine/game.js';
import { TOLERANCE } from '../../../engine/geometry.js';
import { deedOf, type Report } from './events.js';
import { TICK_SECONDS, ticksOf, type FlagRules } from './rules.js';
import type { Player } from './state.js';

/** How far the player goes in a tick. */
export function strideOf(player: Seen<Player>, sprint: boolean, rules: FlagRules): number {
  const stride = rules.runSpeed * TICK_SECONDS;
  if (player.isTired) return stride * rules.tiredMultiplier;
  return isSprinting(player, sprint) ? stride * rules.sprintMultiplier : stride;
}

/** A sprint uses stamina and anything else restores it. Who runs out is tired until it is full. */
export function updateStamina(
  player: Player,
  sprint: boolean,
  rules: FlagRules,
  emit: Report,
): void {
  if (isSprinting(player, sprint) && player.isMoving) {
    player.stamina -= 1 / ticksOf(rules.sprintSeconds);
    if (player.stamina > TOLERANCE) return;
    player.stamina = 0;
    player.isTired = true;
    emit?.({ type: 'TIRED', ...deedOf(player) });
  } else if (player.stamina < 1) {
    player.stamina += 1 / ticksOf(rules.restSeconds);
    if (player.stamina < 1 - TOLERANCE) return;
    player.stamina = 1;
    player.isTired = false;
  }
}

function isSprinting(player: Seen<Player>, sprint: boolean): boolean {
  return player.sprinter && sprint && !player.isTired;
}
