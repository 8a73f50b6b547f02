import type { VNode } from 'preact';
import { Gauge, SideShape, Token } from '../../../stage/figures.js';
import type { Entity, Side } from '../../../stage/moment.js';
import { shareOf, sideClass, statOf, valueOf } from '../../../stage/reading.js';

type Sided = { side: Side | null | undefined };

/** Two letters, as raiders and rescuers share their first. */
export function initialsOf(role: string | null | undefined): string {
  return role ? role.charAt(0) + role.charAt(1).toLowerCase() : '';
}

export function isCaught({ activity }: Entity): boolean {
  return activity === 'escorted' || activity === 'jailed';
}

export function Runner({ player, role }: { player: Entity; role?: string | null }): VNode {
  const { side, heading, activity } = player;
  const text = initialsOf(role);
  if (isCaught(player)) return <Prisoner side={side} />;
  return (
    <g class={sideClass(side)} opacity={valueOf(player, 'recovering') ? 0.65 : 1}>
      {activity === 'carrying' && <circle class="halo" r={17} />}
      {valueOf(player, 'grace') > 0 && <circle class="grace" r={15} />}
      <Token side={side} text={text} heading={heading} />
      {statOf(player, 'stamina') && <Gauge y={14} width={20} share={shareOf(player, 'stamina')} />}
    </g>
  );
}

export function Prisoner({ side }: Sided): VNode {
  return (
    <g class={`prisoner ${sideClass(side)}`}>
      <SideShape side={side} radius={8} />
      <path d="M-3.5-6.5v13M0-8v16M3.5-6.5v13" />
    </g>
  );
}

/** The foot of its pole is at the origin. */
export function Flag({ side }: Sided): VNode {
  return (
    <g class={`pennant ${sideClass(side)}`}>
      <path class="pole" d="M0 0v-30" />
      <path d="M1-30q5-2.5 10 0t10 0v14q-5 2.5-10 0t-10 0z" />
      <g transform="translate(11 -23)">
        <SideShape side={side} radius={3.2} class="emblem" />
      </g>
    </g>
  );
}

/** These four are drawn with a radius of 1. */
export const SCENERY: Partial<Record<string, VNode>> = {
  base: (
    <g class="flag-base">
      <circle r={1.5} />
      <circle r={1} />
    </g>
  ),
  jail: (
    <g class="flag-jail">
      <rect x={-1.1} y={-1.1} width={2.2} height={2.2} rx={0.25} />
      <path d="M-.66-1.1v2.2M-.22-1.1v2.2M.22-1.1v2.2M.66-1.1v2.2" />
    </g>
  ),
  rock: (
    <>
      <circle fill="#00000038" cx={0.08} cy={0.12} r={1} />
      <path fill="#717887" d="m-1-.15.33-.62.62-.25.66.2.4.62-.12.67-.52.5-.72.02-.53-.47z" />
      <path fill="#979eac" d="m-.67-.77.62-.25.66.2-.16.6-.55.4-.62-.2z" />
      <path fill="#575d6b" d="m.45-.22.56.02-.12.67-.52.5-.72.02.25-.81z" />
    </>
  ),
  tree: (
    <>
      <circle fill="#00000038" cx={0.12} cy={0.18} r={1.05} />
      <circle
        fill="#12401f"
        r={0.85}
        stroke="#12401f"
        stroke-width={0.5}
        stroke-dasharray="0 .534"
        stroke-linecap="round"
      />
      <circle fill="#2f8040" cx={-0.1} cy={-0.1} r={0.68} />
      <circle fill="#55a656" cx={-0.25} cy={-0.28} r={0.33} />
    </>
  ),
};
