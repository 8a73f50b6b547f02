import type { ComponentChildren, VNode } from 'preact';
import type { Side } from './moment.js';
import { Marker, useShiftIntoView, type Point } from './pitch.js';
import { sideClass } from './reading.js';

/** With corners this far out, a diamond looks as large as the circle. */
const DIAMOND_REACH = 1.28;

/** A circle for HOME and a diamond for AWAY, round the origin. */
export function SideShape({
  side,
  radius,
  class: look = 'body',
}: {
  side: Side | null | undefined;
  radius: number;
  class?: string;
}): VNode {
  const reach = radius * DIAMOND_REACH;
  if (side !== 'AWAY') return <circle class={look} r={radius} />;
  return <path class={look} d={`M0 ${-reach}L${reach} 0 0 ${reach} ${-reach} 0Z`} />;
}

interface TokenProps {
  side: Side | null | undefined;
  /** One or two letters. */
  text?: string;
  heading?: number;
}

/** A player, in a marker's units. */
export function Token({ side, text, heading }: TokenProps): VNode {
  return (
    <g class={`token ${sideClass(side)}`}>
      {heading !== undefined && (
        <path class="nose" d="M16 0 8-5V5Z" transform={`rotate(${heading})`} />
      )}
      <SideShape side={side} radius={10} />
      <text>{text}</text>
    </g>
  );
}

/** Of the longest words that flash, in a marker's units. */
const HALF_FLASH_WIDTH = 45;

interface FlashProps {
  at: Point;
  /** From 0 to 1. Without one, nothing shows. */
  phase: number | undefined;
  side?: Side | null;
  hasRing?: boolean;
  children?: ComponentChildren;
}

/** Marks where something happened, with words that rise and fade. */
export function Flash({ at, phase, side, hasRing = true, children }: FlashProps): VNode | null {
  const shift = useShiftIntoView(at, HALF_FLASH_WIDTH);
  if (phase === undefined) return null;
  return (
    <Marker at={at} class={`flash ${sideClass(side)}`} opacity={1 - phase ** 3}>
      {hasRing && <circle r={15 + 18 * phase} opacity={1 - phase} />}
      <text class="label" x={shift} y={-24 - 16 * phase}>
        {children}
      </text>
    </Marker>
  );
}

/** A bar that is filled by a share, in a marker's units. */
export function Gauge({ y, width, share }: { y: number; width: number; share: number }): VNode {
  const box = { x: -width / 2, y, height: 4, rx: 2 };
  return (
    <g class="gauge">
      <rect {...box} width={width} />
      <rect {...box} width={width * share} />
    </g>
  );
}
