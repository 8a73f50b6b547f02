import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Flash } from '../../../stage/figures.js';
import type { Entity, Frame, Happening, MatchEvent, Scene } from '../../../stage/moment.js';
import { Marker, Outline, Pitch } from '../../../stage/pitch.js';
import {
  entityIn,
  nameOn,
  ofKind,
  phaseOf,
  profileOf,
  sideClass,
  SIDES,
  valueOf,
} from '../../../stage/reading.js';
import type { StageProps } from '../../../stage/staging.js';
import { Flag, isCaught, Runner, SCENERY } from './pieces.js';

const FLASH_SECONDS = 1.5;
/** With more players than this, they are drawn smaller. */
const CROWD = 40;

const CRIES: Partial<Record<MatchEvent<'captureTheFlag'>['type'], string>> = {
  CAUGHT: 'Caught',
  FREED: 'Freed',
  FLAG_FOUND: 'Flag found',
  FLAG_TAKEN: 'Flag taken',
  FLAG_CAPTURED: 'Captured!',
  CHANGED_TEAM: 'Turncoat',
  OUT_OF_BOUNDS: 'Out',
};

export function FlagField({ scene, frame, happenings }: StageProps<'captureTheFlag'>): VNode {
  const { width, height } = scene;
  const ground = useMemo(() => <Ground scene={scene} />, [scene]);
  const players = ofKind(frame, 'player');
  // The free are drawn over the caught.
  const layered = players.toSorted((one, other) => Number(isCaught(other)) - Number(isCaught(one)));
  return (
    <div class="stands">
      <Pitch
        label="The field"
        viewport={{ x: 0, y: 0, width, height }}
        markerZoom={players.length > CROWD ? [0.5, 1.2] : [0.7, 2]}
      >
        {ground}
        <Vision players={players} />
        {layered.map((player) => (
          <Marker key={player.id} at={player}>
            <title>{nameOn(scene, player)}</title>
            <Runner player={player} role={profileOf(scene, player.id).role} />
          </Marker>
        ))}
        {ofKind(frame, 'flag').map((flag) => (
          <Marker key={flag.id} at={flag}>
            {flag.activity === 'dropped' && <circle class="halo" r={9} />}
            <g transform={flag.activity === 'carried' ? 'translate(4 -7) rotate(12)' : undefined}>
              <Flag side={flag.side} />
            </g>
          </Marker>
        ))}
        <PrisonerCounts scene={scene} players={players} />
        {happenings.map((happening) => (
          <Cry key={happening.event.sequence} frame={frame} {...happening} />
        ))}
      </Pitch>
    </div>
  );
}

function Ground({ scene: { width, height, shapes } }: { scene: Scene }): VNode {
  return (
    <g class="flag-ground">
      <rect class="turf" width={width} height={height} />
      {shapes.map((shape, index) =>
        SCENERY[shape.kind] ? (
          <g
            key={index}
            class={sideClass(shape.side)}
            transform={`translate(${shape.x} ${shape.y}) scale(${shape.width / 2})`}
          >
            {SCENERY[shape.kind]}
          </g>
        ) : (
          <Outline key={index} shape={shape} />
        ),
      )}
    </g>
  );
}

/** Each side's circles merge into one patch of light. */
function Vision({ players }: { players: Entity[] }): VNode {
  const watchers = players.filter((player) => valueOf(player, 'vision') > 0);
  return (
    <>
      {SIDES.map((side) => (
        <g key={side} class={`vision ${sideClass(side)}`}>
          {watchers
            .filter((player) => player.side === side)
            .map((player) => (
              <circle key={player.id} cx={player.x} cy={player.y} r={valueOf(player, 'vision')} />
            ))}
        </g>
      ))}
    </>
  );
}

/** Prisoners stand on top of each other, so each jail says how many it holds. */
function PrisonerCounts({ scene, players }: { scene: Scene; players: Entity[] }): VNode {
  const jailed = players.filter(({ activity }) => activity === 'jailed');
  const jails = scene.shapes.filter(({ kind }) => kind === 'jail');
  return (
    <>
      {jails.map(({ side, x, y, height }) => {
        const held = jailed.filter((player) => player.side !== side).length;
        return (
          <Marker key={side} at={{ x, y: y + height * 0.6 }}>
            <text class="label" y={10}>
              {held === 0 ? 'Jail' : `Jail: ${held}`}
            </text>
          </Marker>
        );
      })}
    </>
  );
}

function Cry({ frame, event, age }: Happening<'captureTheFlag'> & { frame: Frame }): VNode | null {
  const cry = CRIES[event.type];
  const subject = 'target' in event ? event.target : 'player' in event && event.player;
  if (!cry || !subject) return null;
  const player = entityIn(frame, subject);
  return (
    <Flash at={player} phase={phaseOf(age, FLASH_SECONDS)} side={player.side}>
      {cry}
    </Flash>
  );
}
