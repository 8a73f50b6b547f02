import * as Plot from '@observablehq/plot';
import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import type { Column } from '../components/table.js';
import { percent, percentWithInterval } from '../format.js';
import { Chart, type Captioned } from './chart.js';
import { LOOKS, type Look } from './looks.js';
import { ROW_PIXELS, rowFrame, rowTexts, shareTracks, TRACK } from './marks.js';

type Estimate = Schemas['Estimate'];

export interface IntervalRow {
  label: string;
  share: Estimate;
  look?: Look;
  /** A second share, drawn under the first. */
  compared?: Estimate | null;
}

interface IntervalChartProps extends Captioned {
  rows: IntervalRow[];
  /** What the rows' labels, shares and compared shares are. */
  headings: { label: string; share: string; compared?: string };
}

const COMPARED_PIXELS = 14;

/** Shares as bars, each with its 95% interval. */
export function IntervalChart({ rows, headings, ...captioned }: IntervalChartProps): VNode {
  const columns: Column<IntervalRow>[] = [
    { heading: headings.label, cell: ({ label }) => <bdi>{label}</bdi> },
    { heading: headings.share, cell: ({ share }) => percentWithInterval(share), class: 'number' },
  ];
  const legend = [{ label: headings.share, look: LOOKS.main as Look }];
  if (headings.compared) {
    columns.push({
      heading: headings.compared,
      cell: ({ compared }) => (compared ? percentWithInterval(compared) : 'None'),
      class: 'number',
    });
    legend.push({ label: headings.compared, look: LOOKS.other });
  }
  const rowPixels = ROW_PIXELS + (headings.compared ? COMPARED_PIXELS : 0);
  const draw = (width: number): Plot.PlotOptions => ({
    ...rowFrame(rows.length, rowPixels),
    x: { domain: [0, 1] },
    marks: [
      shareTracks(rows),
      rows.map(({ label, share, look = LOOKS.main, compared }, y) => [
        Plot.ruleY([share], { ...TRACK, y, x2: 'estimate', stroke: look.color, opacity: 0.3 }),
        // A notch at a half.
        Plot.ruleY([y], {
          ...TRACK,
          y,
          x1: 0.5 - 1 / width,
          x2: 0.5 + 1 / width,
          stroke: 'var(--surface)',
        }),
        whisker(share, look, { y, title: () => `${label}: ${percentWithInterval(share)}` }),
        compared && whisker(compared, LOOKS.other, { y, dy: COMPARED_PIXELS }),
      ]),
      rowTexts(
        rows.map(({ label, share }) => ({ label, figure: percent(share.estimate) })),
        width,
      ),
    ],
  });
  return <Chart {...captioned} {...{ legend, draw, columns, rows }} />;
}

function whisker(
  share: Estimate,
  { color, symbol }: Look,
  place: { y: number; dy?: number; title?: () => string },
): Plot.Markish {
  return [
    Plot.ruleY([share], {
      ...place,
      x1: 'low',
      x2: 'high',
      stroke: color,
      strokeWidth: 2,
      marker: 'tick',
    }),
    Plot.dot([share], { ...place, x: 'estimate', fill: color, symbol, r: 4.5 }),
  ];
}
