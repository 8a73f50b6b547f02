import type { VNode } from 'preact';
import type { Entity } from '../../../stage/moment.js';
import { Legend, Meter, Rosters } from '../../../stage/panels.js';
import { valueOf } from '../../../stage/reading.js';
import type { DetailsProps } from '../../../stage/staging.js';
import { ConditionMark } from './member.js';

export function BattleDetails({ scene, frame }: DetailsProps): VNode {
  const bar = (colour: string): VNode => (
    <rect x={-14} y={-5} width={28} height={10} rx={3} fill={`var(--${colour})`} />
  );
  return (
    <>
      <div class="battle-legend">
        <Legend
          entries={{
            'Hit points': bar('health'),
            Mana: bar('mana'),
            'Poisoned, with the doses left': <ConditionMark icon="drop" amount={3} />,
            'Inspired by a song': <ConditionMark icon="note" />,
            Berserk: <ConditionMark icon="flame" />,
            'Acts this turn': <rect class="halo" x={-11} y={-13} width={22} height={26} rx={4} />,
          }}
        />
      </div>
      <Rosters
        scene={scene}
        frame={frame}
        kind="character"
        status={status}
        roleTitle={(className) => className}
      />
    </>
  );
}

function status(member: Entity): VNode {
  const notes = [
    member.activity === 'dead' && 'Dead',
    valueOf(member, 'poison') > 0 && 'Poisoned',
    valueOf(member, 'song') > 0 && 'Inspired',
  ].filter(Boolean);
  return (
    <>
      <span class="muted">{notes.join(', ')}</span>
      <Meter entity={member} name="mana" />
      <Meter entity={member} name="health" />
    </>
  );
}
