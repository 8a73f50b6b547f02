import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Type } from '@nestjs/common';
import type { Database } from '../../platform/database/database.js';

const PAIRS_PER_READ = 2000;

type Pair = Record<'firstId' | 'secondId', string>;

/** Some counts of a table of pairs, a page at a time, since 1,000 entrants can make half a million. */
export async function* pagesOfPairs<Row extends Pair, Count extends keyof Row & string>(
  database: Database,
  table: Type<Row>,
  where: Partial<Row>,
  counts: readonly Count[],
): AsyncGenerator<(Pair & Pick<Row, Count>)[]> {
  let last: Pair | undefined = { firstId: '', secondId: '' };
  while (last) {
    const { firstId, secondId } = last;
    const page: (Pair & Pick<Row, Count>)[] = await database.read((manager) =>
      manager
        .createQueryBuilder(table, 'pair')
        .select(['firstId', 'secondId', ...counts].map((name) => `"${name}"`))
        .where(where)
        .andWhere('("firstId", "secondId") > (:firstId, :secondId)', { firstId, secondId })
        .orderBy('"firstId"')
        .addOrderBy('"secondId"')
        .limit(PAIRS_PER_READ)
        .getRawMany<Pair & Pick<Row, Count>>(),
    );
    yield page;
    last = page[PAIRS_PER_READ - 1];
    await nextTurn();
  }
}
