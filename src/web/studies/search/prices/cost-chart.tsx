import * as Plot from '@observablehq/plot';
import type { VNode } from 'preact';
import type { Schemas } from '../../../api/api.js';
import { Chart } from '../../../charts/chart.js';
import { LOOKS } from '../../../charts/looks.js';
import { AXIS, placeOf, rowFrame, rowTexts } from '../../../charts/marks.js';
import type { Column } from '../../../components/table.js';
import { count } from '../../../format.js';

type Cost = Schemas['ProposedCost'];

/** As in the chart of scores beside it, so that a class is level with itself. */
const ROW_PIXELS = 60;
const LEGEND = [
  { label: 'Proposed', look: LOOKS.main },
  { label: 'Given', look: LOOKS.other },
];
const COLUMNS: Column<Cost>[] = [
  { heading: 'Class', cell: ({ name }) => <bdi>{name}</bdi> },
  { heading: 'Given', cell: ({ before }) => count(before), class: 'number' },
  { heading: 'Proposed', cell: ({ after }) => count(after), class: 'number' },
];

export function CostChart({ prices }: { prices: Schemas['Prices'] }): VNode {
  const { costs, step, minCost, maxCost } = prices;
  const dearest = Math.max(...costs.flatMap(({ before, after }) => [before, after]));
  const { main, other } = LOOKS;
  const draw = (width: number): Plot.PlotOptions => ({
    ...rowFrame(costs.length, ROW_PIXELS),
    x: { domain: [0, dearest] },
    marks: [
      Plot.axisX({ ...AXIS, tickPadding: 0, ticks: 4 }),
      Plot.ruleY(costs, {
        y: placeOf,
        x1: 0,
        x2: dearest,
        stroke: 'var(--sunken)',
        strokeWidth: 14,
      }),
      Plot.ruleY(costs, {
        y: placeOf,
        x1: 'before',
        x2: 'after',
        stroke: main.color,
        strokeWidth: 2,
      }),
      Plot.dot(costs, { y: placeOf, x: 'before', fill: other.color, symbol: other.symbol, r: 4.5 }),
      Plot.dot(costs, { y: placeOf, x: 'after', fill: main.color, symbol: main.symbol, r: 4.5 }),
      rowTexts(
        costs.map(({ name, before, after }) => ({
          label: name,
          figure: before === after ? count(after) : `${count(before)} → ${count(after)}`,
        })),
        width,
      ),
    ],
  });
  return (
    <Chart
      title="Costs"
      caption={`In gold. Chosen from ${count(minCost)} to ${count(maxCost)}, in steps of ${count(step)}.`}
      legend={LEGEND}
      columns={COLUMNS}
      rows={costs}
      draw={draw}
    />
  );
}
