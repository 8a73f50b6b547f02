import type { Seen } from '../../../engine/game.js';
import type { Random } from '../../../engine/random.js';
import type { Character, Party, Sight } from './state.js';

export function livingEnemies({ enemies }: Sight): readonly Seen<Character>[] {
  return enemies.living;
}

export function deadAllies({ allies }: Sight): readonly Seen<Character>[] {
  return allies.members.filter(({ health }) => health === 0);
}

// The rest count and scan, where filtering would allocate a list on every step.

/** The foremost row that has a living member. */
export function frontRank({ living }: Seen<Party>): number {
  let front = living[0]!.rank;
  for (let place = 1; front > 0 && place < living.length; place++) {
    front = Math.min(front, living[place]!.rank);
  }
  return front;
}

export function pickFromFront(random: Random, party: Party): Character {
  const front = frontRank(party);
  let count = 0;
  for (const member of party.living) if (member.rank === front) count++;
  let toSkip = random.below(count);
  for (const member of party.living) if (member.rank === front && toSkip-- === 0) return member;
  throw new Error('The party has no living member.');
}

export function countDead(party: Seen<Party>): number {
  return party.members.length - party.living.length;
}

export function pickDead(random: Random, party: Party): Character {
  let toSkip = random.below(countDead(party));
  for (const member of party.members) if (member.health === 0 && toSkip-- === 0) return member;
  throw new Error('The party has no dead member.');
}
