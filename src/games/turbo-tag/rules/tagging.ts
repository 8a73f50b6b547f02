import type { BothOrders } from '../../../engine/game.js';
import { isWithin } from '../../../engine/geometry.js';
import { chance, shuffle, type Random } from '../../../engine/random.js';
import type { Side } from '../../../engine/side.js';
import { ticksFor } from '../../../engine/ticks.js';
import { tagChance } from './attributes.js';
import type { TurboTagEmit } from './events.js';
import { nearestTo, shownAt } from './field.js';
import { TICK_SECONDS } from './rules.js';
import {
  giveBall,
  memberOf,
  orderOf,
  rivalsOf,
  teamOf,
  type Match,
  type Orders,
  type Player,
  type SeenPlayer,
} from './state.js';

/** Whether both of the tagger's timers allow a tag on this opponent. */
export function mayTag(tagger: SeenPlayer, target: SeenPlayer, tick: number): boolean {
  return tick >= tagger.nextTagTick && tick >= tagger.retagTicks[target.index]!;
}

/** Applies the tick's tags one after another, in an order from the seed. */
export function tag(
  match: Match,
  given: BothOrders<Orders>,
  random: Random,
  emit?: TurboTagEmit,
): void {
  const { rules, tick } = match;
  if (match.ball.phase === 'dead') return;
  let tries: { tagger: Player; target: Player }[] | undefined;
  for (const tagger of match.players) {
    const named = orderOf(tagger, given).tag;
    if (!named || !isWithin(tagger, named, rules.tagReach)) continue;
    const target = memberOf(rivalsOf(match, tagger.side), named);
    if (target && mayTag(tagger, target, tick)) (tries ??= []).push({ tagger, target });
  }
  if (!tries) return;

  for (const { tagger, target } of shuffle(random, tries)) {
    if (target.lastTaggedTick === tick) continue;
    if (chance(random, tagChance(tagger, target, rules))) {
      landTag(match, tagger, target, random, emit);
    } else {
      tagger.nextTagTick = tick + ticksFor(rules.missSeconds, TICK_SECONDS);
      tagger.boxScore.tagsMissed++;
      emit?.({ type: 'TAG_MISSED', tagger: tagger.id, target: target.id });
    }
  }
}

function landTag(
  match: Match,
  tagger: Player,
  target: Player,
  random: Random,
  emit?: TurboTagEmit,
): void {
  const { rules, tick } = match;
  const team = teamOf(match, tagger.side);
  target.lastTaggedTick = tick;
  tagger.retagTicks[target.index] = tick + ticksFor(rules.retagSeconds, TICK_SECONDS);

  const band = stealBand(tagger, target);
  const hadBall = match.ball.holder === target;
  const block = hadBall && isWithin(target, team.goal, rules.blockRadius);
  const bandPoints = band ? rules.bandPoints : 0;
  const blockPoints = block ? rules.blockPoints : 0;
  const points = bandPoints + blockPoints;
  team.points.bandPoints += bandPoints;
  team.points.blockPoints += blockPoints;
  tagger.boxScore.points += points;
  tagger.boxScore.tags++;
  if (block) tagger.boxScore.blocks++;
  emit?.({
    type: 'TAG',
    tagger: tagger.id,
    target: target.id,
    band,
    block,
    points,
    ...shownAt(target, rules),
  });

  if (!hadBall) return;
  const taker = nearestTo(target, team.players, random);
  giveBall(match, taker);
  emit?.({ type: 'TURNOVER', player: taker.id, target: target.id });
}

/** The tagger's own colour first. Gives the side whose colour was stolen. */
function stealBand(tagger: Player, target: Player): Side | null {
  if (target.rivalBands + target.ownBands === 0) return null;
  tagger.boxScore.bandsStolen++;
  target.boxScore.bandsLost++;
  if (target.rivalBands > 0) {
    target.rivalBands--;
    tagger.ownBands++;
    return tagger.side;
  }
  target.ownBands--;
  tagger.rivalBands++;
  return target.side;
}
