import { plot, type PlotOptions } from '@observablehq/plot';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Table, type Column } from '../components/table.js';
import { useWidth } from '../components/width.js';
import type { Series } from './looks.js';
import './charts.css';

export interface Captioned {
  title: string;
  /** How to read it. */
  caption?: ComponentChildren;
}

interface ChartProps<Row> extends Captioned {
  legend?: readonly Series[];
  /** The plot for so many pixels. If it takes more, it scrolls sideways. */
  draw: (width: number) => PlotOptions;
  /** The same figures as a table, which is the chart's text alternative. */
  columns: readonly Column<Row>[];
  rows: readonly Row[];
}

export function Chart<Row>(props: ChartProps<Row>): VNode {
  const { title, caption, legend = [], draw, columns, rows } = props;
  const [isTableOpen, setTableOpen] = useState(false);
  return (
    <figure class="card stack chart" aria-label={title}>
      <figcaption>
        <h3>{title}</h3>
        {caption && <p class="muted">{caption}</p>}
      </figcaption>
      {legend.length > 1 && (
        <p class="row legend" aria-hidden="true">
          {legend.map(({ label, look }, index) => (
            <span key={index}>
              <span style={{ color: look.color }}>{look.glyph}</span> <bdi>{label}</bdi>
            </span>
          ))}
        </p>
      )}
      <Drawing label={`${title}, as a chart. A table follows.`} draw={draw} />
      <details onToggle={(event) => setTableOpen(event.currentTarget.open)}>
        <summary>As a table</summary>
        {isTableOpen && <Table label={title} columns={columns} rows={rows} />}
      </details>
    </figure>
  );
}

function Drawing({ label, draw }: { label: string } & Pick<ChartProps<never>, 'draw'>): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const width = Math.floor(useWidth(frame, 0));
  const options = useMemo(() => (width > 0 ? { width, ...draw(width) } : null), [width, draw]);
  useLayoutEffect(() => {
    if (!options) return;
    const picture = plot(options);
    picture.setAttribute('aria-hidden', 'true');
    frame.current!.replaceChildren(picture);
  }, [options]);
  const scrolls = options !== null && options.width > width;
  return (
    <>
      <div
        ref={frame}
        class="drawing"
        role="img"
        aria-label={label}
        tabIndex={scrolls ? 0 : undefined}
      />
      {scrolls && <p class="muted">Scroll sideways for the rest.</p>}
    </>
  );
}
