import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { words } from '../../../format.js';
import type { Entity, MatchEvent } from '../../../stage/moment.js';
import { sideClass } from '../../../stage/reading.js';
import type { StageProps } from '../../../stage/staging.js';
import { Actions } from './actions.js';
import { Layout } from './layout.js';
import { Member } from './member.js';

export function Battlefield({ scene, frame, happenings, keyEvents }: StageProps<'rpg'>): VNode {
  // No one moves, so the layout is made once and the members once a turn.
  const layout = useMemo(() => new Layout(scene, frame), [scene]);
  const members = useMemo(() => {
    const past = keyEvents.filter(({ tick }) => tick <= frame.tick);
    return frame.entities.map((member) => (
      <li key={member.id} class={sideClass(member.side)} style={layout.cellOf(member)}>
        <Member scene={scene} member={member} isBerserk={isBerserk(member, past)} />
      </li>
    ));
  }, [frame.tick, keyEvents]);
  return (
    <div
      class="battlefield floodlit"
      style={{ '--rows': layout.rows, '--columns': layout.columns }}
    >
      <div class="ranks">
        {scene.shapes.map((row, index) => (
          <div key={index} class={`rank ${sideClass(row.side)}`} style={layout.strip(row)}>
            {words(row.kind.replace('-row', ''))}
          </div>
        ))}
        <ul aria-label="The parties">{members}</ul>
        <svg class="actions" aria-hidden="true">
          <Actions scene={scene} layout={layout} frame={frame} happenings={happenings} />
        </svg>
      </div>
    </div>
  );
}

/** A rage lasts until its member dies or is healed out of it. */
function isBerserk({ id }: Entity, past: MatchEvent<'rpg'>[]): boolean {
  const latest = past.findLast(
    (event) =>
      (event.type === 'BERSERK' || event.type === 'CALM' || event.type === 'DEATH') &&
      event.target === id,
  );
  return latest?.type === 'BERSERK';
}
