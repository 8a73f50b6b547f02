import type { VNode } from 'preact';
import { SideShape } from '../../../stage/figures.js';
import type { Entity, Side } from '../../../stage/moment.js';
import { sideClass, sideKey, SIDES, valueOf } from '../../../stage/reading.js';

export function bandsOf(player: Entity, colour: Side): number {
  return valueOf(player, `${sideKey(colour)}Bands`);
}

const BAND_WIDTH = 26;

/** A tally for each colour of which a player holds any bands. */
export function Bands({ count }: { count: (colour: Side) => number }): VNode {
  const held = SIDES.filter((colour) => count(colour) > 0);
  return (
    <g class="bands">
      {held.map((colour, index) => (
        <g
          key={colour}
          class={sideClass(colour)}
          transform={`translate(${(index - held.length / 2) * BAND_WIDTH + 7})`}
        >
          <rect x={-7} y={-6.5} width={BAND_WIDTH} height={13} rx={6.5} />
          <SideShape side={colour} radius={2.6} />
          <text x={10}>{count(colour)}</text>
        </g>
      ))}
    </g>
  );
}

export function Ball(): VNode {
  return (
    <g class="tag-ball">
      <circle r={5.5} />
      <path d="M-4-3.7q3 3.7 0 7.4M4-3.7q-3 3.7 0 7.4" />
    </g>
  );
}
