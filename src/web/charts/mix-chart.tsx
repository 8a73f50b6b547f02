import * as Plot from '@observablehq/plot';
import type { VNode } from 'preact';
import type { Column } from '../components/table.js';
import { percent } from '../format.js';
import { Chart, type Captioned } from './chart.js';
import { LOOKS } from './looks.js';
import { ROW_PIXELS, rowFrame, rowTexts, shareTracks, TRACK } from './marks.js';

export interface MixRow {
  label: string;
  share: number;
}

const COLUMNS: Column<MixRow>[] = [
  { heading: 'Name', cell: ({ label }) => <bdi>{label}</bdi> },
  { heading: 'Share', cell: ({ share }) => percent(share), class: 'number' },
];

/** The parts of a whole, as bars. They were chosen and not measured, so they have no intervals. */
export function MixChart({ rows, ...captioned }: Captioned & { rows: MixRow[] }): VNode {
  const draw = (width: number): Plot.PlotOptions => ({
    ...rowFrame(rows.length, ROW_PIXELS),
    x: { domain: [0, 1] },
    marks: [
      shareTracks(rows),
      Plot.ruleY(rows, { ...TRACK, x2: 'share', stroke: LOOKS.main.color }),
      rowTexts(
        rows.map(({ label, share }) => ({ label, figure: percent(share) })),
        width,
      ),
    ],
  });
  return <Chart {...captioned} {...{ draw, rows }} columns={COLUMNS} />;
}
