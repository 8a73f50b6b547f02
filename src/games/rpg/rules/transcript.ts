import type { Frame } from '../../../engine/frame.js';
import type { Moment, Names } from '../../../engine/game.js';
import { namesOf } from '../../../engine/names.js';
import type { Scene } from '../../../engine/scene.js';
import { SIDES, type Side } from '../../../engine/side.js';
import { roundOf } from './state.js';
import { teamTable } from './team-table.js';

/** A battle with more members than this gets its tables proportionally less often. */
const MEMBERS_TABLED_PER_ROUND = 12;

export function* transcribe(scene: Scene, moments: Iterable<Moment>): Iterable<string> {
  const roundsPerTable = Math.ceil(scene.entities.length / MEMBERS_TABLED_PER_ROUND);
  const names = { HOME: namesWithin(scene, 'HOME'), AWAY: namesWithin(scene, 'AWAY') };
  const sides = new Map(scene.entities.map(({ id, side }) => [id, side]));
  const shownTables = new Map<Side, string>();
  const verdict: string[] = [];
  let latest: Frame | undefined;

  function* changedTables(frame: Frame): Iterable<string> {
    for (const side of SIDES) {
      const table = teamTable(scene, frame, side, names[side]);
      const text = table.join('\n');
      if (shownTables.get(side) !== text) yield* [...table, ''];
      shownTables.set(side, text);
    }
  }

  yield 'THE BATTLE STARTS!';
  for (const { events, frame } of moments) {
    if (frame.tick % 2 === 1) {
      const round = roundOf(frame.tick);
      yield* ['', `Round ${round}`];
      if (latest && (round - 1) % roundsPerTable === 0) yield* changedTables(latest);
    }
    const actor = events[0]?.actor;
    if (typeof actor === 'string') {
      const side = sides.get(actor)!;
      yield `${names[side].side(side)}: ${names[side].of(actor)} acts`;
    }
    for (const { type, text } of events) {
      if (type === 'MATCH_ENDED') verdict.push(text);
      else yield `  ${text}`;
    }
    latest = frame;
  }

  yield* ['', 'THE BATTLE IS OVER!'];
  shownTables.clear();
  if (latest) yield* changedTables(latest);
  yield* verdict;
}

/** Under a team's heading, a name need only differ from those of team-mates. */
function namesWithin(scene: Scene, side: Side): Names {
  return namesOf({ ...scene, entities: scene.entities.filter((entity) => entity.side === side) });
}
