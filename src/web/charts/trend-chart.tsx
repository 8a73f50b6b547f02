import * as Plot from '@observablehq/plot';
import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { percentWithInterval, setting, type Setting } from '../format.js';
import { clamp } from '../numbers.js';
import { Chart, type Captioned } from './chart.js';
import type { Series } from './looks.js';
import { AXIS, DIGIT_PIXELS, EVEN_LINE, GRID, QUARTERS, wholePercent } from './marks.js';

export interface TrendPoint {
  value: Setting;
  /** One for each series, where it has one. */
  shares: (Schemas['Estimate'] | null | undefined)[];
}

interface TrendChartProps extends Captioned {
  /** What the values are values of. */
  axis: string;
  series: Series[];
  points: TrendPoint[];
}

const MARGINS = { marginTop: 10, marginRight: 10, marginLeft: 44 };
const INSET_PIXELS = 20;
/** Sets the series a little apart, so that equal shares do not hide each other. */
const DODGE_PIXELS = 6;

/** Shares, with their 95% intervals, at each value of one setting. */
export function TrendChart({ axis, series, points, ...captioned }: TrendChartProps): VNode {
  const isNumeric = points.every(({ value }) => typeof value === 'number');
  const rows = isNumeric ? points.toSorted((a, b) => Number(a.value) - Number(b.value)) : points;
  const xs = rows.map(({ value }) => (isNumeric ? Number(value) : setting(value)));

  const axisLabel = axis === captioned.title ? null : axis;

  const marksOf = ({ label, look: { color, symbol } }: Series, index: number): Plot.Markish => {
    const data = rows.flatMap(({ shares: { [index]: share } }, place) =>
      share ? { ...share, x: xs[place], title: `${label}: ${percentWithInterval(share)}` } : [],
    );
    const at = { x: 'x', dx: (index - (series.length - 1) / 2) * DODGE_PIXELS };
    return [
      isNumeric
        ? Plot.line(data, { ...at, y: 'estimate', stroke: color, strokeWidth: 2, opacity: 0.5 })
        : null,
      Plot.ruleX(data, { ...at, y1: 'low', y2: 'high', stroke: color, marker: 'tick' }),
      Plot.dot(data, { ...at, y: 'estimate', fill: color, symbol, r: 4.5, title: 'title' }),
    ];
  };
  const draw = (width: number): Plot.PlotOptions => ({
    height: clamp(width / 3, 220, 320),
    ...MARGINS,
    marginBottom: axisLabel === null ? 26 : 48,
    x: isNumeric ? { type: 'linear', inset: INSET_PIXELS } : { type: 'point', domain: xs },
    y: { domain: [0, 1] },
    marks: [
      Plot.gridY([0, 0.25, 0.75, 1], GRID),
      Plot.ruleY([0.5], EVEN_LINE),
      Plot.axisY(QUARTERS, { ...AXIS, tickFormat: wholePercent }),
      Plot.axisX(isNumeric ? spacedOut(xs as number[], width) : xs, {
        ...AXIS,
        tickFormat: setting,
        tickPadding: 9,
        label: axisLabel,
        labelOffset: 43,
        labelAnchor: 'center',
        labelArrow: 'none',
      }),
      series.map(marksOf),
    ],
  });
  const columns = [
    { heading: axis, cell: ({ value }: TrendPoint) => setting(value) },
    ...series.map(({ label }, index) => ({
      heading: label,
      cell: ({ shares: { [index]: share } }: TrendPoint) =>
        share ? percentWithInterval(share) : 'None',
    })),
  ];
  return <Chart {...captioned} legend={series} {...{ draw, columns, rows }} />;
}

/** Those of the rising values that leave room for each other, in a chart of this width. */
function spacedOut(values: readonly number[], width: number): number[] {
  const axisPixels = width - MARGINS.marginLeft - MARGINS.marginRight - 2 * INSET_PIXELS;
  const tickPixels =
    (Math.max(...values.map((value) => setting(value).length)) + 0.5) * DIGIT_PIXELS;
  const gap = ((values.at(-1)! - values[0]!) * tickPixels) / axisPixels;
  const kept: number[] = [];
  for (const value of values) if (value - (kept.at(-1) ?? -Infinity) > gap) kept.push(value);
  return kept;
}
