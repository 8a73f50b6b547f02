import * as Plot from '@observablehq/plot';

const FONT_PIXELS = 13;
/** Plot only estimates a text's width, and for a narrower font than some systems have. */
const WIDTH_ALLOWANCE = 1.2;

export const DIGIT_PIXELS = 8.5;
export const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

export const GRID = { stroke: 'var(--line)', strokeOpacity: 1 };
export const AXIS = { color: 'var(--muted)', tickSize: 0, tickPadding: 6, label: null };
export const EVEN_LINE = { stroke: 'var(--control-line)', strokeDasharray: '3 3' };

export const ROW_PIXELS = 46;
/** A row's bar, from zero. */
export const TRACK = { y: placeOf, x1: 0, strokeWidth: 14 };

export function wholePercent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Cuts a text short with an ellipsis, to fit in so many pixels. */
export function fitting(pixels: number): Plot.TextOptions {
  return { lineWidth: pixels / FONT_PIXELS / WIDTH_ALLOWANCE, textOverflow: 'ellipsis' };
}

/** The frame of a chart of rows, whose `y` is each one's place. A row's text stands above it. */
export function rowFrame(rowCount: number, rowPixels: number): Plot.PlotOptions {
  const margins = { marginTop: 10, marginBottom: 16, marginLeft: 10, marginRight: 18 };
  return {
    ...margins,
    height: rowCount * rowPixels + margins.marginTop + margins.marginBottom,
    y: { type: 'linear', domain: [-0.5, rowCount - 0.5], reverse: true, axis: null },
  };
}

export function placeOf(_row: unknown, index: number): number {
  return index;
}

/** An empty bar for each row, over an axis from 0 to 100%. */
export function shareTracks(rows: object[]): Plot.Markish {
  return [
    Plot.axisX(QUARTERS, { ...AXIS, tickPadding: 0, tickFormat: wholePercent }),
    Plot.ruleY(rows, { ...TRACK, x2: 1, stroke: 'var(--sunken)' }),
  ];
}

/** Each row's name on the left and its figure on the right, so that names have room on a phone. */
export function rowTexts(rows: { label: string; figure: string }[], width: number): Plot.Markish {
  const figurePixels = Math.max(...rows.map(({ figure }) => figure.length)) * DIGIT_PIXELS + 30;
  const above = { y: placeOf, dy: -19 };
  return [
    Plot.text(rows, {
      ...above,
      ...fitting(width - figurePixels),
      text: 'label',
      title: 'label',
      frameAnchor: 'left',
    }),
    Plot.text(rows, { ...above, text: 'figure', frameAnchor: 'right', fontWeight: 700 }),
  ];
}
