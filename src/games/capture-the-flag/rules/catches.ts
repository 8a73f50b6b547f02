import { distanceSquared, isWithin } from '../../../engine/geometry.js';
import { shuffle, type Random } from '../../../engine/random.js';
import { deedOf, placeOf, type Report } from './events.js';
import { isAbroad } from './field.js';
import { dropFlag, returnFlag } from './flags.js';
import { release } from './jail.js';
import { ticksOf } from './rules.js';
import { credit, enemyOf, teamOf, type Match, type Player } from './state.js';

interface Contact {
  catcher: Player;
  target: Player;
}

/** Every catch of a tick is judged, and told, before any takes effect. */
export function judgeCatches(match: Match, random: Random, emit: Report): void {
  const contacts = findContacts(match);
  if (!contacts) return;
  shuffle(random, contacts).sort((one, other) => gapOf(one) - gapOf(other));

  const recoveryTicks = ticksOf(match.rules.catchRecoverySeconds);
  const caught: Player[] = [];
  for (const { catcher, target } of contacts) {
    if (caught.includes(target) || catcher.recoversUntil >= match.tick) continue;
    // The catcher may catch again exactly its recovery time later.
    catcher.recoversUntil = match.tick + recoveryTicks - 1;
    caught.push(target);
    credit(match, catcher, 'catches');
    credit(match, target, 'timesCaught');
    emit?.({
      type: 'CAUGHT',
      catcher: catcher.id,
      target: target.id,
      side: catcher.side,
      ...placeOf(target),
    });
  }
  for (const target of caught) penalize(match, target, emit);
}

function findContacts(match: Match): Contact[] | undefined {
  const { rules, tick } = match;
  let contacts: Contact[] | undefined;
  for (const target of match.players) {
    if (target.status !== 'FREE' || target.graceUntil >= tick) continue;
    if (!target.hasFlag && !isAbroad(target, rules)) continue;
    for (const catcher of enemyOf(match, target.side).players) {
      if (!isWithin(catcher, target, rules.reach)) continue;
      if (catcher.status !== 'FREE' || catcher.recoversUntil >= tick) continue;
      (contacts ??= []).push({ catcher, target });
    }
  }
  return contacts;
}

function gapOf({ catcher, target }: Contact): number {
  return distanceSquared(catcher, target);
}

function penalize(match: Match, player: Player, emit: Report): void {
  const { rules } = match;
  if (isAbroad(player, rules)) {
    if (player.hasFlag) dropFlag(match, player, emit);
    player.status = 'ESCORTED';
  } else {
    returnFlag(match, player, emit);
  }
  player.caughtOnThisSide++;
  if (rules.turncoats && player.caughtOnThisSide >= rules.turncoatCatches) {
    changeTeam(match, player, emit);
  }
}

/** A turncoat skips the jail. It has a freed player's grace, as it stands among its old friends. */
function changeTeam(match: Match, player: Player, emit: Report): void {
  const left = teamOf(match, player.side);
  const joined = enemyOf(match, player.side);
  left.players.splice(left.players.indexOf(player), 1);
  joined.players.push(player);
  player.side = joined.side;
  player.caughtOnThisSide = 0;
  release(match, player);
  emit?.({ type: 'CHANGED_TEAM', ...deedOf(player) });
}
