import * as Plot from '@observablehq/plot';
import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { percentWithInterval } from '../format.js';
import { clamp } from '../numbers.js';
import { Chart, type Captioned } from './chart.js';
import { AXIS, fitting } from './marks.js';

export interface HeatMapRow {
  label: string;
  /** Its share against each row, in order. */
  shares: Schemas['Estimate'][];
}

/** A cell always has room for its number, so that colour is never the only sign. */
const CELL_PIXELS = { least: 30, most: 72, height: 38 };
const LABEL_PIXELS = { least: 100, most: 360 };
const HEADER_PIXELS = 22;

/** How each of some rivals does against each other. Columns go by the rows' numbers. */
export function HeatMap({ rows, ...captioned }: Captioned & { rows: HeatMapRow[] }): VNode {
  const numbers = rows.map((_row, place) => place + 1);
  const cells = rows.flatMap(({ label, shares }, row) =>
    rows.flatMap((rival, column) => {
      const share = shares[column]!;
      const title = `${label} against ${rival.label}: ${percentWithInterval(share)}`;
      return row === column ? [] : { ...share, x: column + 1, y: row + 1, title };
    }),
  );
  type Cell = (typeof cells)[number];
  const isClear = ({ low, high }: Cell): boolean => low > 0.5 || high < 0.5;
  const figure = { x: 'x', y: 'y', text: ({ estimate }: Cell) => Math.round(estimate * 100) };

  const draw = (width: number): Plot.PlotOptions => {
    const fairShare = Math.max(width * 0.55, width - LABEL_PIXELS.most) / rows.length;
    const grid = rows.length * clamp(fairShare, CELL_PIXELS.least, CELL_PIXELS.most);
    const marginLeft = Math.max(LABEL_PIXELS.least, width - grid);
    return {
      width: Math.floor(marginLeft + grid),
      height: HEADER_PIXELS + rows.length * CELL_PIXELS.height,
      ...{ marginLeft, marginTop: HEADER_PIXELS, marginRight: 0, marginBottom: 0 },
      padding: 0,
      x: { type: 'band', domain: numbers },
      y: { type: 'band', domain: numbers, axis: null },
      color: { type: 'identity' },
      opacity: { type: 'identity' },
      marks: [
        Plot.axisX({ ...AXIS, anchor: 'top' }),
        Plot.text(numbers, {
          ...fitting(marginLeft),
          y: Plot.identity,
          text: (number: number) => `${number}. ${rows[number - 1]!.label}`,
          frameAnchor: 'left',
          dx: -marginLeft,
        }),
        Plot.cell(cells, {
          ...{ x: 'x', y: 'y', title: 'title', inset: 1, rx: 4 },
          fill: ({ estimate }: Cell) => (estimate < 0.5 ? 'var(--away)' : 'var(--accent)'),
          fillOpacity: ({ estimate }: Cell) => 0.05 + Math.abs(estimate - 0.5) * 0.9,
        }),
        Plot.text(cells, { ...figure, filter: isClear, fontWeight: 700, pointerEvents: 'none' }),
        Plot.text(cells, {
          ...figure,
          filter: (cell: Cell) => !isClear(cell),
          pointerEvents: 'none',
        }),
      ],
    };
  };
  const columns = [
    { heading: 'Name', cell: (number: number) => `${number}. ${rows[number - 1]!.label}` },
    ...numbers.map((rival) => ({
      heading: `Against ${rival}`,
      cell: (number: number) =>
        number === rival ? '' : percentWithInterval(rows[number - 1]!.shares[rival - 1]!),
      class: 'number' as const,
    })),
  ];
  return <Chart {...captioned} {...{ draw, columns }} rows={numbers} />;
}
