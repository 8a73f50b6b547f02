import type { UserEntity } from '../../access/users/user.entity.js';
import { quote } from '../../engine/input/fault.js';
import { byNameKey } from '../../engine/input/spelling.js';
import { FaultList } from '../../entrants/sheets/fault-list.js';
import type { Warning } from '../../entrants/sheets/sheet.shapes.js';
import type { Person } from './read-class-list.js';

export interface KnownUser extends Pick<UserEntity, 'id' | 'name' | 'externalId'> {
  /** Whether it is in the league that the list is for, only in others, or in none. */
  seat: 'HERE' | 'ELSEWHERE' | 'NOWHERE';
}

/**
 * Finds the user that each person already is: by external id, or else by name. A name alone never
 * finds someone who is only in other leagues, since two classes can each have a Sam.
 */
export function matchPeople(
  people: readonly Person[],
  oldestFirst: readonly KnownUser[],
): { matches: Map<Person, KnownUser>; warnings: Warning[] } {
  const byExternalId = new Map(oldestFirst.map((user) => [user.externalId, user]));
  const matches = new Map<Person, KnownUser>();
  for (const person of people) {
    const user = person.externalId !== undefined && byExternalId.get(person.externalId);
    if (user) matches.set(person, user);
  }

  const taken = new Set(matches.values());
  const usersByName = byNameKey(oldestFirst.filter((user) => !taken.has(user)));
  const faults = new FaultList();
  const warnings: Warning[] = [];
  for (const [key, group] of byNameKey(people.filter((person) => !matches.has(person)))) {
    const { line, name } = group[0]!;
    const hasIds = group.some(({ externalId }) => externalId !== undefined);
    // Two external ids are two people, whatever their names.
    const namesakes = (usersByName.get(key) ?? []).filter(
      (user) => !hasIds || user.externalId === null,
    );
    const seated = (seat: KnownUser['seat']): KnownUser[] =>
      namesakes.filter((user) => user.seat === seat);
    const members = seated('HERE');
    const candidates =
      members.length >= group.length ? members : [...members, ...seated('NOWHERE')];
    if (candidates.length > group.length) {
      const message = `${candidates.length} users are called ${quote(name)}.`;
      // With ids the list can be imported again all the same, and these may be other people.
      if (group.every(({ externalId }) => externalId !== undefined))
        warnings.push({ line, message: `${message} This row is taken to be someone else.` });
      else
        faults.add(
          line,
          'name',
          `${message} Give the right one an externalId, and put it in the list.`,
        );
      continue;
    }
    candidates.forEach((user, place) => matches.set(group[place]!, user));
    if (group.length > 1 && (!hasIds || candidates.length > 0)) {
      const message = `${quote(name)} is listed ${group.length} times, and taken as so many people, in this order.`;
      warnings.push({ line, message });
    } else if (candidates.length === 0 && seated('ELSEWHERE').length > 0) {
      const message = `Another league has a ${quote(name)} too, who is taken to be someone else. If not, give that user an externalId, and put it in the list.`;
      warnings.push({ line, message });
    }
  }
  faults.refuseIfAny();
  return { matches, warnings };
}
