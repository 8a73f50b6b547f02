import { describeCounts, spellOut, type Build, type Market } from '../../../engine/build-space.js';
import { chance, pick, shuffle, type Random } from '../../../engine/random.js';
import type { CharacterClass } from './classes.js';
import { MAX_TEAM_SIZE, ROWS, type Row, type RpgLineup, type RpgMember } from './config.js';
import { Purse, type Spending } from './purse.js';

export interface TeamScope extends Spending {
  pool: CharacterClass[];
  hasRows: boolean;
}

/** Enough to trade a handful of cheap members for a dear one. */
const MAX_REPLACED = 8;

/**
 * A team is how many it has of each class in each row. An empty row changes nothing, so only teams
 * whose rows are filled from the front belong.
 */
export function space(scope: TeamScope): Market<RpgLineup> {
  const { pool, hasRows } = scope;
  const rows: readonly Row[] = hasRows ? ROWS : ROWS.slice(0, 1);
  const kinds = rows.flatMap((row) =>
    pool.map((one): RpgMember => ({ name: null, class: one, row })),
  );
  const purseFor = (rowCount: number): Purse =>
    new Purse(
      kinds.slice(0, rowCount * pool.length).map((kind) => kind.class.cost),
      scope,
    );
  const purse = purseFor(rows.length);
  const names = pool.map(({ name }) => name);

  const filledRows = (team: Build): Build[] =>
    rows
      .map((_row, rank) => team.slice(rank * pool.length, (rank + 1) * pool.length))
      .filter((row) => row.some((count) => count > 0));
  const closeRanks = (team: Build): Build => {
    const filled = filledRows(team).flat();
    return team.map((_count, kind) => filled[kind] ?? 0);
  };
  const hasNoGap = (team: Build): boolean =>
    !hasRows || team.findLastIndex((count) => count > 0) < filledRows(team).length * pool.length;

  function vary(team: Build, random: Random): Build {
    const members = shuffle(random, spellOut([...kinds.keys()], team));
    const kept = [...team];
    if (hasRows && chance(random, 0.5)) {
      const kind = members[0]!;
      const moved = pick(random, [1, team[kind]!]);
      kept[kind]! -= moved;
      kept[(kind + pick(random, [1, 2]) * pool.length) % kinds.length]! += moved;
      return closeRanks(kept);
    }
    for (const kind of members.slice(0, 1 + random.below(MAX_REPLACED))) kept[kind]!--;
    return closeRanks(purse.complete(kept, random));
  }

  function refit(team: Build, random: Random): Build {
    if (purse.buys(team)) return closeRanks(team);
    const members = shuffle(random, spellOut([...kinds.keys()], team));
    const kept = [...team];
    while (!purse.canComplete(kept)) kept[members.pop()!]!--;
    return closeRanks(purse.complete(kept, random));
  }

  const countsOf = (team: Build): number[] =>
    pool.map((_class, place) =>
      rows.reduce((sum, _row, rank) => sum + team[rank * pool.length + place]!, 0),
    );

  return {
    // By inclusion and exclusion: those that fill just the first row, the first two, or all three.
    size: hasRows ? purse.size - 2 * purseFor(2).size + 2 * purseFor(1).size : purse.size,
    list: () => purse.list().filter(hasNoGap),
    draw(random) {
      for (;;) {
        const team = purse.draw(random);
        if (hasNoGap(team)) return team;
      }
    },
    vary,
    lineupOf: (team) => ({ members: spellOut(kinds, team) }),
    entrantOf: (team) => ({
      members: spellOut(kinds, team).map(({ class: { key }, row }) => ({
        class: key,
        ...(hasRows && { row }),
      })),
    }),
    describe: (team) =>
      filledRows(team)
        .map((row) => describeCounts(names, row))
        .join(' / '),
    traitsOf(team) {
      const counts = countsOf(team);
      return pool
        .filter((_class, place) => counts[place]! > 0)
        .map(({ key, name }) => ({ parameter: 'class', value: key, name }));
    },
    countsOf,
    refit,
    mostOf(place, random) {
      const most = Math.min(MAX_TEAM_SIZE, Math.floor(scope.gold / pool[place]!.cost));
      return refit(
        kinds.map((_kind, kind) => (kind === place ? most : 0)),
        random,
      );
    },
    without(team, place) {
      const rest = team.map((count, kind) => (kind % pool.length === place ? 0 : count));
      return rest.some((count) => count > 0) ? closeRanks(rest) : null;
    },
  };
}
