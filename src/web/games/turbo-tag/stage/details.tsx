import type { VNode } from 'preact';
import { SideName } from '../../../components/side-name.js';
import { count, words } from '../../../format.js';
import { Token } from '../../../stage/figures.js';
import type { Entity, Frame } from '../../../stage/moment.js';
import { Legend, Rosters } from '../../../stage/panels.js';
import { ofKind, SIDES, valueOf } from '../../../stage/reading.js';
import type { DetailsProps } from '../../../stage/staging.js';
import { Ball, Bands, bandsOf } from './pieces.js';

const SCORE_ITEMS = {
  goalPoints: 'Goals',
  bandPoints: 'Bands',
  blockPoints: 'Blocks',
  strippedBonusPoints: 'Stripped bonus',
  heldBandBonusPoints: 'Held bonus',
};

/** A side's itemised score is in the stats of the goal that it defends. */
export function ScoreItems({ frame }: { frame: Frame }): VNode {
  const goals = ofKind(frame, 'goal');
  return (
    <table class="score-items" aria-label="Itemised score">
      <thead>
        <tr>
          {['Points', ...Object.values(SCORE_ITEMS)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => {
          const goal = goals.find((one) => one.side === side)!;
          return (
            <tr key={side}>
              <th scope="row">
                <SideName side={side}>{words(side)}</SideName>
              </th>
              {Object.keys(SCORE_ITEMS).map((item) => (
                <td key={item}>{count(valueOf(goal, item))}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function TagDetails({ scene, frame }: DetailsProps): VNode {
  const roles = new Set(scene.entities.flatMap(({ role }) => role ?? []));
  return (
    <>
      <Legend
        entries={{
          Ball: <Ball />,
          'Bands held, by colour': <Bands count={(colour) => (colour === 'HOME' ? 7 : 0)} />,
          'Block zone': <circle class="block-zone" cx={-18} r={26} />,
          ...Object.fromEntries(
            [...roles].map((role) => [
              words(role),
              <g transform="scale(1.4)">
                <Token side="HOME" text={role.charAt(0)} />
              </g>,
            ]),
          ),
        }}
      />
      <Rosters scene={scene} frame={frame} kind="player" status={status} />
    </>
  );
}

function status(player: Entity): VNode {
  return (
    <>
      <span class="muted">{words(player.activity)}</span>
      {SIDES.map((colour) => (
        <span key={colour} class="band-count number">
          <SideName side={colour}>{bandsOf(player, colour)}</SideName>
          <span class="visually-hidden"> bands</span>
        </span>
      ))}
    </>
  );
}
