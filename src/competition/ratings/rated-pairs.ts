import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { MATCH } from '../../matches/playing/match.shapes.js';
import type { MatchRun } from '../../matches/playing/plan-match.js';
import { Database } from '../../platform/database/database.js';
import { inGroups } from '../../platform/in-groups.js';
import type { RunEntity } from '../../runs/life-cycle/model/run.entity.js';
import { RunEndings } from '../../runs/life-cycle/store/run-endings.js';
import type { PairCount } from './bradley-terry.js';
import { pagesOfPairs } from './pair-pages.js';
import { RatedPairEntity } from './rated-pair.entity.js';

const KEYS = ['workspaceId', 'game', 'firstId', 'secondId'] as const;
const NO_MATCHES = {
  ...{ firstWins: 0, secondWins: 0, draws: 0 },
  ...{ firstHosted: 0, firstHomeHalves: 0, secondHosted: 0, secondHomeHalves: 0 },
};
const COUNTS = Object.keys(NO_MATCHES) as (keyof typeof NO_MATCHES)[];
const COLUMNS = [...KEYS, ...COUNTS];
const PAIRS_PER_WRITE = 500;

/** One game in one workspace. */
export type Board = Pick<RatedPairEntity, 'workspaceId' | 'game'>;

/** Counts rated matches, in the transaction that completes them. */
@Injectable()
export class RatedPairs implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly endings: RunEndings,
  ) {}

  onModuleInit(): void {
    this.endings.listen(async (runs, manager) => {
      for (const pairs of inGroups(pairsIn(runs), PAIRS_PER_WRITE)) await add(pairs, manager);
    });
  }

  async matchCount(board: Board): Promise<number> {
    const row = await this.database.read((manager) =>
      manager
        .createQueryBuilder(RatedPairEntity, 'pair')
        .select('SUM(pair.firstWins + pair.secondWins + pair.draws)', 'matches')
        .where(board)
        .getRawOne<{ matches: string | number | null }>(),
    );
    return Number(row?.matches ?? 0);
  }

  pages(board: Board): AsyncGenerator<PairCount[]> {
    return pagesOfPairs(this.database, RatedPairEntity, board, COUNTS);
  }
}

/** In one order everywhere, so that two workers never wait for each other's rows. */
function pairsIn(runs: readonly RunEntity[]): RatedPairEntity[] {
  const pairs = new Map<string, RatedPairEntity>();
  for (const run of runs) {
    if (run.kind !== MATCH || run.status !== 'COMPLETED') continue;
    const { workspaceId, game, spec, output } = run as MatchRun;
    if (!spec.rated) continue;
    const ids = { HOME: spec.saved.home.id!, AWAY: spec.saved.away.id! };
    const [firstId, secondId] = Object.values(ids).sort() as [string, string];
    const key = firstId + secondId;
    const pair = pairs.get(key) ?? { workspaceId, game, firstId, secondId, ...NO_MATCHES };
    const { winner } = output!.result;
    if (winner === null) pair.draws++;
    else pair[ids[winner] === firstId ? 'firstWins' : 'secondWins']++;
    const host = ids.HOME === firstId ? 'first' : 'second';
    pair[`${host}Hosted`]++;
    pair[`${host}HomeHalves`] += winner === null ? 1 : 2 * Number(winner === 'HOME');
    pairs.set(key, pair);
  }
  return [...pairs.keys()].sort().map((key) => pairs.get(key)!);
}

/** In SQL, because TypeORM's upsert can only overwrite a column. */
async function add(pairs: RatedPairEntity[], manager: EntityManager): Promise<void> {
  const { driver } = manager.dataSource;
  const rows = pairs.map((_pair, row) => {
    const marks = COLUMNS.map((name, at) =>
      driver.createParameter(name, row * COLUMNS.length + at),
    );
    return `(${marks.join(', ')})`;
  });
  const sums = COUNTS.map((name) => `"${name}" = rated_pairs."${name}" + excluded."${name}"`);
  await manager.query(
    `INSERT INTO rated_pairs ("${COLUMNS.join('", "')}") VALUES ${rows.join(', ')}
     ON CONFLICT ("${KEYS.join('", "')}") DO UPDATE SET ${sums.join(', ')}`,
    pairs.flatMap((pair) => COLUMNS.map((name) => pair[name])),
  );
}
