import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { Table, type Column } from '../../components/table.js';
import { words } from '../../format.js';

type Statistic = Schemas['ExperimentStatistic'];

/** The game's own statistics of both entrants. */
export function Statistics({
  statistics,
  names,
}: {
  statistics: Statistic[];
  names: Record<'home' | 'away', string>;
}): VNode | null {
  if (statistics.length === 0) return null;
  const meanOf = (key: 'home' | 'away', heading: string): Column<Statistic> => ({
    heading,
    cell: (statistic) => <Mean {...statistic[key]} />,
    class: 'number',
  });
  const areNamesakes = names.home === names.away;
  const columns: Column<Statistic>[] = [
    { heading: 'Statistic', cell: ({ name }) => words(name) },
    meanOf('home', areNamesakes ? 'Home' : names.home),
    meanOf('away', areNamesakes ? 'Away' : names.away),
    { heading: 'What it counts', cell: ({ description }) => description, class: 'optional' },
  ];
  return (
    <section class="card stack" aria-label="In an average match">
      <h3>In an average match</h3>
      <Table label="Statistics" columns={columns} rows={statistics} />
      <p class="muted">Each mean has its 95% interval under it.</p>
    </section>
  );
}

function Mean({ estimate, low, high }: Schemas['Estimate']): VNode {
  const digits = high < 10 ? 2 : high < 1000 ? 1 : 0;
  const write = (value: number): string =>
    value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return (
    <>
      {write(estimate)}{' '}
      <div class="muted">
        ({write(low)} to {write(high)})
      </div>
    </>
  );
}
