import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { useWidth } from '../components/width.js';
import { clamp } from '../numbers.js';
import type { Shape } from './moment.js';
import { sideClass } from './reading.js';
import './stage.css';

/** At this width in pixels, a marker is drawn at its own size. */
const USUAL_WIDTH = 720;

/** The scene's units in one of a marker's. */
const MarkerScale = createContext(1);
const ShownPart = createContext<Viewport | undefined>(undefined);

export interface Point {
  x: number;
  y: number;
}

/** A part of the scene, from its top left corner. */
export interface Viewport extends Point {
  width: number;
  height: number;
}

interface PitchProps {
  label: string;
  viewport: Viewport;
  /** The least and most that markers are magnified, on a small and on a large pitch. */
  markerZoom?: [number, number];
  children: ComponentChildren;
}

/** A picture in the scene's own units, as large as there is room for. */
export function Pitch({ label, viewport, markerZoom = [0.65, 2], children }: PitchProps): VNode {
  const { x, y, width, height } = viewport;
  const picture = useRef<SVGSVGElement>(null);
  const pixels = useWidth(picture, USUAL_WIDTH) || 1;
  return (
    <svg
      ref={picture}
      class="pitch"
      role="img"
      aria-label={label}
      viewBox={`${x} ${y} ${width} ${height}`}
      style={{ '--ratio': width / height }}
    >
      <MarkerScale.Provider value={(width / pixels) * clamp(pixels / USUAL_WIDTH, ...markerZoom)}>
        <ShownPart.Provider value={viewport}>{children}</ShownPart.Provider>
      </MarkerScale.Provider>
    </svg>
  );
}

/** Stands at a place in the scene, but is drawn in about pixels, so it reads on any field. */
export function Marker({
  at: { x, y },
  children,
  ...look
}: {
  at: Point;
  class?: string;
  opacity?: number;
  children: ComponentChildren;
}): VNode {
  return (
    <g {...look} transform={`translate(${x} ${y}) scale(${useContext(MarkerScale)})`}>
      {children}
    </g>
  );
}

/** How far, in a marker's units, to move what reaches this far to each side, to keep it in view. */
export function useShiftIntoView({ x }: Point, reach: number): number {
  const scale = useContext(MarkerScale);
  const shown = useContext(ShownPart);
  if (!shown) return 0;
  return clamp(0, (shown.x - x) / scale + reach, (shown.x + shown.width - x) / scale - reach);
}

/** One of the scene's shapes, with its kind as its class. */
export function Outline({
  shape: { kind, form, side, x, y, width, height },
}: {
  shape: Shape;
}): VNode {
  const look = `${kind} ${sideClass(side)}`;
  if (form === 'CIRCLE') return <circle class={look} cx={x} cy={y} r={width / 2} />;
  return <rect class={look} x={x - width / 2} y={y - height / 2} width={width} height={height} />;
}
