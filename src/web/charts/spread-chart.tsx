import * as Plot from '@observablehq/plot';
import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import type { Column } from '../components/table.js';
import { count } from '../format.js';
import { Chart, type Captioned } from './chart.js';
import type { Series } from './looks.js';
import { AXIS, GRID, placeOf, rowFrame, rowTexts } from './marks.js';

type Spread = Schemas['Spread'];

const ROW_PIXELS = 50;
const FIGURES: [keyof Spread, string][] = [
  ['min', 'Least'],
  ['p5', '5th percentile'],
  ['p25', 'Lower quartile'],
  ['median', 'Median'],
  ['p75', 'Upper quartile'],
  ['p95', '95th percentile'],
  ['max', 'Greatest'],
  ['mean', 'Mean'],
  ['standardDeviation', 'Standard deviation'],
];

/** A box plot of how some numbers varied. */
export function SpreadChart({
  title,
  spreads,
}: Pick<Captioned, 'title'> & { spreads: (Series & { spread: Spread })[] }): VNode {
  const least = Math.min(0, ...spreads.map(({ spread }) => spread.min));
  const greatest = Math.max(1, ...spreads.map(({ spread }) => spread.max));
  const draw = (width: number): Plot.PlotOptions => ({
    ...rowFrame(spreads.length, ROW_PIXELS),
    // Room for half of the last tick's number.
    marginRight: 28,
    x: { domain: [least, greatest] },
    marks: [
      Plot.axisX({
        ...AXIS,
        tickPadding: 0,
        ticks: Math.min(greatest - least, width / 90),
        tickFormat: count,
      }),
      Plot.ruleY(spreads, { y: placeOf, ...GRID }),
      spreads.map(({ spread, look: { color, symbol } }, y) => {
        const line = { y, stroke: color, strokeWidth: 2 };
        const tail = { ...line, strokeDasharray: '2 3' };
        return [
          Plot.ruleY([spread], { ...tail, x1: 'p5', x2: 'min' }),
          Plot.ruleY([spread], { ...tail, x1: 'p95', x2: 'max' }),
          Plot.ruleY([spread], { ...line, x1: 'p5', x2: 'p95', marker: 'tick' }),
          Plot.ruleY([spread], { ...line, x1: 'p25', x2: 'p75', strokeWidth: 16, opacity: 0.3 }),
          Plot.dot([spread], { y, x: 'median', fill: color, symbol, r: 5 }),
        ];
      }),
      rowTexts(
        spreads.map(({ label, spread }) => ({ label, figure: `median ${count(spread.median)}` })),
        width,
      ),
    ],
  });
  const columns: Column<(typeof FIGURES)[number]>[] = [
    { heading: 'Figure', cell: ([, name]) => name },
    ...spreads.map(({ label, spread }) => ({
      heading: label,
      cell: ([figure]: (typeof FIGURES)[number]) => count(spread[figure]),
      class: 'number' as const,
    })),
  ];
  return (
    <Chart
      title={title}
      caption="Half of the matches lie in the box, and nine in ten between the whiskers."
      {...{ draw, columns }}
      rows={FIGURES}
    />
  );
}
