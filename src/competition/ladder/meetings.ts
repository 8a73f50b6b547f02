// Who has met whom, or is yet to. Whatever writes expects the ladder to be locked.
import { In, IsNull, LessThan, MoreThanOrEqual, Not, type EntityManager } from 'typeorm';
import { SeededRandom } from '../../engine/random.js';
import { insertRows } from '../../platform/database/many-rows.js';
import { newSeed } from '../../platform/seeds.js';
import { LadderEntryEntity, MeetingEntity, type LadderEntity } from './ladder.entity.js';
import { chooseOpponents, MAX_MEETINGS, NEIGHBOURS, type Candidate } from './opponents.js';

export function meetingsOf(manager: EntityManager, entryId: string): Promise<MeetingEntity[]> {
  return manager.findBy(MeetingEntity, [{ firstId: entryId }, { secondId: entryId }]);
}

export function opponentIn({ firstId, secondId }: MeetingEntity, entryId: string): string {
  return firstId === entryId ? secondId : firstId;
}

export function isOwed({ homeOwed, awayOwed }: MeetingEntity): boolean {
  return homeOwed + awayOwed > 0;
}

/** For a new entry in a small league. */
export async function bookEveryone(
  manager: EntityManager,
  ladder: LadderEntity,
  entryId: string,
): Promise<void> {
  const others = await manager.find(LadderEntryEntity, {
    select: { id: true },
    where: { leagueId: ladder.id, userId: Not(IsNull()), id: Not(entryId) },
  });
  await book(
    manager,
    ladder,
    entryId,
    others.map(({ id }) => id),
  );
}

/** Books up to so many opponents that the entry has not met, from around its rating. */
export async function bookTelling(
  manager: EntityManager,
  ladder: LadderEntity,
  entryId: string,
  count: number,
): Promise<void> {
  const entry = await manager.findOneByOrFail(LadderEntryEntity, { id: entryId });
  const met = (await meetingsOf(manager, entryId)).map((one) => opponentIn(one, entryId));
  const neighboursOf = async (rating: number, chosen: readonly string[]): Promise<Candidate[]> => {
    const available = {
      leagueId: ladder.id,
      id: Not(In([entryId, ...met, ...chosen])),
      userId: Not(IsNull()),
      meetings: LessThan(MAX_MEETINGS),
    };
    const nearest = (order: 'ASC' | 'DESC'): Promise<Candidate[]> =>
      manager.find(LadderEntryEntity, {
        where: { ...available, rating: (order === 'ASC' ? MoreThanOrEqual : LessThan)(rating) },
        order: { rating: order },
        take: NEIGHBOURS,
      });
    return [...(await nearest('ASC')), ...(await nearest('DESC'))];
  };
  const random = new SeededRandom(newSeed());
  await book(manager, ladder, entryId, await chooseOpponents(entry, count, neighboursOf, random));
}

async function book(
  manager: EntityManager,
  { id: leagueId, matchesPerSide }: LadderEntity,
  firstId: string,
  opponentIds: readonly string[],
): Promise<void> {
  if (opponentIds.length === 0) return;
  const meetings = opponentIds.map((secondId) => ({
    ...{ firstId, secondId, leagueId, homeOwed: matchesPerSide, awayOwed: matchesPerSide },
    ...{ firstWins: 0, secondWins: 0, draws: 0, firstForfeits: 0, secondForfeits: 0 },
  }));
  await insertRows(manager, MeetingEntity, meetings);
  await manager.increment(LadderEntryEntity, { id: firstId }, 'meetings', opponentIds.length);
  await manager.increment(LadderEntryEntity, { id: In(opponentIds) }, 'meetings', 1);
}
