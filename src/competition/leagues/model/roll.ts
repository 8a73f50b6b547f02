// Who is in a league, and what each has entered, without the bulk of any entry.
import type { EntityManager } from 'typeorm';
import { UserEntity } from '../../../access/users/user.entity.js';
import { nameKey } from '../../../engine/input/spelling.js';
import { EntryEntity, MemberEntity } from './league.entity.js';

export interface RollLine {
  user: { id: string; name: string };
  displayName: string;
  externalId: string | null;
  number: number;
  joinedAt: Date;
  finalPlace: number | null;
  entry: Pick<EntryEntity, 'id' | 'name' | 'color' | 'revision' | 'createdAt'> | null;
}

type Row = Pick<UserEntity, 'id' | 'name' | 'externalId'> &
  Pick<MemberEntity, 'number' | 'finalPlace'> &
  Pick<EntryEntity, 'color' | 'revision'> & {
    entryId: string | null;
    entryName: string;
    /** PostgreSQL hands a time over as text. */
    joinedAt: number | string;
    enteredAt: number | string;
  };

/** In the order of joining. */
export async function readRoll(manager: EntityManager, leagueId: string): Promise<RollLine[]> {
  const isLive = `entry.leagueId = seat.leagueId AND entry.status = 'LIVE' AND entry.userId = seat.userId`;
  const rows = await manager
    .createQueryBuilder(MemberEntity, 'seat')
    .innerJoin(UserEntity, 'person', 'person.id = seat.userId')
    .leftJoin(EntryEntity, 'entry', isLive)
    .select('person.id', 'id')
    .addSelect('person.name', 'name')
    .addSelect('person.externalId', 'externalId')
    .addSelect('seat.number', 'number')
    .addSelect('seat.finalPlace', 'finalPlace')
    .addSelect('seat.joinedAt', 'joinedAt')
    .addSelect('entry.id', 'entryId')
    .addSelect('entry.name', 'entryName')
    .addSelect('entry.color', 'color')
    .addSelect('entry.revision', 'revision')
    .addSelect('entry.createdAt', 'enteredAt')
    .where({ leagueId })
    .orderBy('seat.number')
    .getRawMany<Row>();

  const displayNameOf = distinctNames();
  return rows.map(({ id, name, externalId, number, finalPlace, color, revision, ...row }) => ({
    ...{ user: { id, name }, displayName: displayNameOf(name), externalId, number, finalPlace },
    joinedAt: new Date(Number(row.joinedAt)),
    entry:
      row.entryId === null
        ? null
        : {
            id: row.entryId,
            name: row.entryName,
            color,
            revision,
            createdAt: Number(row.enteredAt),
          },
  }));
}

/** Never gives the same twice, even if someone calls themselves "Sam (2)". */
function distinctNames(): (name: string) => string {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return (name) => {
    let number = lastNumbers.get(nameKey(name)) ?? 1;
    let label = name;
    while (taken.has(nameKey(label))) label = `${name} (${++number})`;
    lastNumbers.set(nameKey(name), number);
    taken.add(nameKey(label));
    return label;
  };
}
