import { recordMatch } from '../../../engine/log/recorder.js';
import { captureTheFlag } from '../game.js';
import { configOf } from './configs.fixture.js';

test('a turncoat is told with the team that it is on at the time', () => {
  const config = configOf(6, 6, { turncoats: true, turncoatCatches: 1 });
  const names = { HOME: config.home.name, AWAY: config.away.name };
  const { scene, chunks } = recordMatch(captureTheFlag, config, 's');
  const starts = new Map(scene.entities.map(({ id, side }) => [id, side!]));
  const sides = new Map(starts);
  let turnedMentions = 0;

  for (const event of chunks.flatMap(({ events }) => events)) {
    const players = ['catcher', 'rescuer', 'player', 'target'].flatMap(
      (field) => (event[field] as string | undefined) ?? [],
    );
    const teams = players.map((id) => {
      const [side, start] = [sides.get(id)!, starts.get(id)!];
      if (side === start) return `(${names[side]})`;
      turnedMentions++;
      return `(${names[side]}, from ${names[start]})`;
    });
    expect(event.text.match(/\(.*?\)/g) ?? []).toEqual(teams);
    if (event.type === 'CHANGED_TEAM') sides.set(players[0]!, event.side as 'HOME' | 'AWAY');
  }
  expect(turnedMentions).toBeGreaterThan(0);
});
