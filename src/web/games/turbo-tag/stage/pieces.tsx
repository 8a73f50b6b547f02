import type { VNode } from 'preact';
import type { Entity, Side } from '../../../watch/replay/types.js';
import { SideShape } from '../../../watch/stage/figures.js';
import { sideClass, sideKey, SIDES, valueOf } from '../../../watch/stage/reading.js';

export function bandsOf(player: Entity, colour: Side): number {
  return valueOf(player, `${sideKey(colour)}Bands`);
}

/** How many bands of each colour a player holds. */
export function Bands({ counts }: { counts: number[] }): VNode {
  return (
    <g class="bands">
      <rect x={-23} y={-6.5} width={46} height={13} rx={6.5} />
      {SIDES.map((colour, index) => (
        <g key={colour} class={sideClass(colour)} transform={`translate(${index * 22 - 17})`}>
          <SideShape side={colour} radius={2.6} />
          <text x={10}>{counts[index]}</text>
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
