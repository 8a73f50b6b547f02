import type { VNode } from 'preact';
import type { Entity } from '../../../stage/moment.js';
import { Legend, Meter, Rosters } from '../../../stage/panels.js';
import { statOf } from '../../../stage/reading.js';
import type { DetailsProps } from '../../../stage/staging.js';
import { CHANGE_STATS, ConditionMark, conditionsOf } from './conditions.js';

export function BattleDetails({ scene, frame }: DetailsProps): VNode {
  const bar = (colour: string): VNode => (
    <rect x={-14} y={-5} width={28} height={10} rx={3} fill={`var(--${colour})`} />
  );
  const mayHave = (stat: string): boolean => frame.entities.some((one) => statOf(one, stat));
  const statsMayChange = CHANGE_STATS.some((stat) => mayHave(`${stat}Change`));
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
            Shielded: mayHave('shield') && <ConditionMark icon="shield" />,
            Stunned: mayHave('stun') && <ConditionMark icon="spiral" />,
            Boosted: statsMayChange && <ConditionMark icon="up" />,
            Weakened: statsMayChange && <ConditionMark icon="down" />,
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
    ...(member.activity === 'dead' ? ['Dead'] : []),
    ...conditionsOf(member).map(({ label, note }) => note ?? label),
  ];
  return (
    <>
      <span class="member-notes muted">{notes.join(', ')}</span>
      <Meter entity={member} name="mana" />
      <Meter entity={member} name="health" />
    </>
  );
}
