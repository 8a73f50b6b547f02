import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ErrorNote } from '../../../components/feedback.js';
import { CheckField } from '../../../components/fields.js';
import type { Entity } from '../../../stage/moment.js';
import { Legend } from '../../../stage/panels.js';
import { Pitch } from '../../../stage/pitch.js';
import type { StageProps } from '../../../stage/staging.js';
import { prefersStillness } from '../../../stage/stillness.js';
import { Bot, BotPanel, BotTag, Machine } from './bot.js';
import { closeUp, wholeRing } from './camera.js';
import { Effect } from './effects.js';
import { useFloor, type Floor } from './use-floor.js';

export function Ring({ scene, frame, happenings }: StageProps<'battleBots'>): VNode {
  const floor = useFloor();
  const [isFollowing, setFollowing] = useState(() => !prefersStillness());
  const [home, away] = frame.entities as [Entity, Entity];
  const { width, height } = scene;
  return (
    <div class="duel">
      <BotPanel scene={scene} bot={home} />
      <Pitch
        label="The ring"
        viewport={isFollowing ? closeUp(scene, home, away) : wholeRing(scene)}
        markerZoom={[1, 2]}
      >
        <image
          href={floor.url}
          width={width}
          height={height}
          preserveAspectRatio="xMidYMid slice"
        />
        <rect class="chalk" width={width} height={height} />
        <Bot scene={scene} bot={home} />
        <Bot scene={scene} bot={away} />
        <BotTag scene={scene} bot={home} isAbove={home.y <= away.y} />
        <BotTag scene={scene} bot={away} isAbove={home.y > away.y} />
        {happenings.map((happening) => (
          <Effect key={happening.event.sequence} frame={frame} {...happening} />
        ))}
      </Pitch>
      <BotPanel scene={scene} bot={away} />
      <div class="camera-choice">
        <CheckField
          path="follow"
          label="Follow the bots"
          value={isFollowing}
          onChange={setFollowing}
        />
      </div>
      <FloorChoice floor={floor} />
      <ErrorNote error={floor.error} />
    </div>
  );
}

function FloorChoice({ floor }: { floor: Floor }): VNode {
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) floor.choose(file);
    // Or the same file could not be chosen twice running.
    input.value = '';
  };
  return (
    <div class="floor-choice">
      <label class="button">
        Load a floor
        <input
          class="visually-hidden"
          type="file"
          accept="image/*"
          onChange={(event) => take(event.currentTarget)}
        />
      </label>
      {floor.isOwn && (
        <button type="button" onClick={() => floor.choose()}>
          Usual floor
        </button>
      )}
    </div>
  );
}

export function RingLegend(): VNode {
  return (
    <div class="duel-legend row spread">
      <Legend
        entries={{
          'Home bot': <Machine side="HOME" />,
          'Away bot': <Machine side="AWAY" />,
          'Weapon range': <circle class="weapon-range of-home" r={13} />,
          Wreck: (
            <g class="wreck">
              <Machine side="HOME" />
            </g>
          ),
        }}
      />
      <p class="muted">A bot fights on at 0 health, and blows up when a hit takes it below.</p>
    </div>
  );
}
