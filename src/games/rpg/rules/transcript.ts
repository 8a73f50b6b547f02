import type { Frame } from '../../../engine/frame.js';
import type { LoggedEvent, Moment } from '../../../engine/game.js';
import type { Scene } from '../../../engine/scene.js';
import { entrantId, sideKey, SIDES, type Side } from '../../../engine/side.js';
import { roundOf } from './state.js';
import { teamTable } from './team-table.js';

/** A battle with more members than this gets its tables proportionally less often. */
const MEMBERS_TABLED_PER_ROUND = 12;

export function* transcribe(scene: Scene, moments: Iterable<Moment>): Iterable<string> {
  const roundsPerTable = Math.ceil(scene.entities.length / MEMBERS_TABLED_PER_ROUND);
  const headings = actorHeadings(scene);
  const shown = new Map<Side, string>();
  const closing: string[] = [];
  let latest: Frame | undefined;

  yield 'THE BATTLE STARTS!';
  for (const { events, frame } of moments) {
    if (latest !== undefined && frame.tick % 2 === 1) {
      const round = roundOf(frame.tick);
      yield* ['', `Round ${round}`];
      if ((round - 1) % roundsPerTable === 0) yield* changedTables(scene, latest, shown);
    }
    const heading = headings.get(String(events[0]?.actor));
    if (heading !== undefined) yield heading;
    for (const event of events) {
      if (endsMatch(event)) closing.push(event.text);
      else yield `  ${event.text}`;
    }
    latest = frame;
  }

  yield* ['', 'THE BATTLE IS OVER!'];
  if (latest !== undefined) yield* changedTables(scene, latest, new Map());
  yield* closing;
}

function endsMatch(event: LoggedEvent): boolean {
  return event.type === 'MATCH_ENDED';
}

/** For each entrant's id, the line that opens its action. */
function actorHeadings(scene: Scene): Map<string, string> {
  const headings = new Map<string, string>();
  for (const side of SIDES) {
    const team = scene[sideKey(side)].name;
    const members = scene.entities.filter((entity) => entity.side === side);
    members.forEach(({ name }, index) => {
      headings.set(entrantId(side, index), `${team} member ${index}, ${name}, acts:`);
    });
  }
  return headings;
}

/** The tables that differ from those in `shown`, which it brings up to date. */
function changedTables(scene: Scene, frame: Frame, shown: Map<Side, string>): string[] {
  const lines: string[] = [];
  for (const side of SIDES) {
    const table = teamTable(scene, frame, side);
    const text = table.join('\n');
    if (shown.get(side) !== text) lines.push(...table);
    shown.set(side, text);
  }
  return lines.length > 0 ? [...lines, ''] : lines;
}
