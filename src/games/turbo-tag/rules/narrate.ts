import type { Names, Outcome } from '../../../engine/game.js';
import type { TurboTagEvent } from './events.js';

type EventOf<Type> = Extract<TurboTagEvent, { type: Type }>;

export function narrate(event: TurboTagEvent, names: Names): string {
  switch (event.type) {
    case 'JUMP_BALL':
      return `${names.of(event.player)} wins the jump ball that opens half ${event.half}.`;
    case 'PASS':
      return `${names.of(event.player)} passes to ${names.of(event.target)}.`;
    case 'GOAL_ATTEMPT':
      return `${names.of(event.shooter)} shoots.`;
    case 'PASS_CAUGHT':
      return `${names.of(event.player)} catches the pass.`;
    case 'INTERCEPTION':
      return `${names.of(event.player)} intercepts the pass.`;
    case 'SAVE':
      return `${names.of(event.player)} saves the shot.`;
    case 'PICKUP':
      return `${names.of(event.player)} picks up the loose ball.`;
    case 'GOAL': {
      const deed = event.ownGoal ? 'throws an own goal' : 'scores';
      return `GOAL! ${names.of(event.shooter)} ${deed}: ${some(event.points, 'point')} to ${names.side(event.side)}.`;
    }
    case 'RESTART':
      return `${names.of(event.player)} restarts play.`;
    case 'TAG':
      return narrateTag(event, names);
    case 'TAG_MISSED':
      return `${names.of(event.target)} dodges a tag by ${names.of(event.tagger)}.`;
    case 'TURNOVER':
      return `${names.of(event.target)} gives up the ball to ${names.of(event.player)}.`;
    case 'HALF_ENDED': {
      const score = `${names.side('HOME')} ${event.homePoints}, ${names.side('AWAY')} ${event.awayPoints}`;
      return event.half === 1
        ? `Half time: ${score}. The teams change ends.`
        : `Full time, before bonuses: ${score}.`;
    }
    case 'BONUS':
      return narrateBonus(event, names);
    case 'OUT_OF_BOUNDS':
      return `${names.of(event.player)} runs into the wall.`;
  }
}

function narrateTag({ tagger, target, band, block }: EventOf<'TAG'>, names: Names): string {
  const loot = band ? ` and takes a band of ${names.side(band)}` : ', who has no band';
  return `${block ? 'Block-by-tag! ' : ''}${names.of(tagger)} tags ${names.of(target)}${loot}.`;
}

function narrateBonus({ side, points, bonus, count }: EventOf<'BONUS'>, names: Names): string {
  const cause =
    bonus === 'HELD_BANDS'
      ? `holding ${some(count, 'band')} of the other colour`
      : `${some(count, 'opponent')} left without a band of their own colour`;
  return `Bonus: ${some(points, 'point')} to ${names.side(side)} for ${cause}.`;
}

function some(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function announce({ winner }: Outcome, names: Names): string {
  return winner ? `The match goes to ${names.side(winner)}.` : 'The match is a draw.';
}
