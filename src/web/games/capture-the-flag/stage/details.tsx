import type { VNode } from 'preact';
import { words } from '../../../format.js';
import { Gauge, Token } from '../../../stage/figures.js';
import type { Entity } from '../../../stage/moment.js';
import { Legend, Rosters } from '../../../stage/panels.js';
import { statOf } from '../../../stage/reading.js';
import type { DetailsProps } from '../../../stage/staging.js';
import { Flag, initialsOf, Prisoner, SCENERY } from './pieces.js';

const STATUSES: Partial<Record<string, string>> = {
  carrying: 'Carrying the flag',
  escorted: 'Caught',
  jailed: 'In jail',
};

export function FlagDetails({ scene, frame }: DetailsProps): VNode {
  const hasStat = (name: string): boolean => frame.entities.some((one) => statOf(one, name));
  const scenery = (kind: string): VNode | false =>
    scene.shapes.some((shape) => shape.kind === kind) && (
      <g class="of-home" transform="scale(11)">
        {SCENERY[kind]}
      </g>
    );
  const ringed = (ring: string): VNode => (
    <>
      <circle class={ring} r={15} />
      <Token side="HOME" />
    </>
  );
  const roles = new Set(scene.entities.flatMap(({ role }) => role ?? []));
  return (
    <>
      <Legend
        entries={{
          Flag: (
            <g transform="translate(-10 16)">
              <Flag side="HOME" />
            </g>
          ),
          Base: scenery('base'),
          Jail: scenery('jail'),
          Rock: scenery('rock'),
          Tree: scenery('tree'),
          'Has the flag': ringed('halo'),
          Caught: <Prisoner side="HOME" />,
          'Just freed': ringed('grace'),
          'In sight': hasStat('vision') && <circle class="vision of-home" r={15} />,
          Stamina: hasStat('stamina') && (
            <g class="of-home">
              <Gauge y={-2} width={28} share={0.6} />
            </g>
          ),
        }}
      />
      <Legend
        label="Roles"
        entries={Object.fromEntries(
          [...roles].map((role) => [
            words(role),
            <g transform="scale(1.4)">
              <Token side="HOME" text={initialsOf(role)} />
            </g>,
          ]),
        )}
      />
      <Rosters scene={scene} frame={frame} kind="player" status={status} />
    </>
  );
}

function status({ activity }: Entity): VNode {
  const news = STATUSES[activity];
  return news ? <strong>{news}</strong> : <span class="muted">{words(activity)}</span>;
}
