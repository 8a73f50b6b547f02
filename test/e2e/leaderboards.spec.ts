import { party, rpgMatch, rpgTeam } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

const ROSTER = party('FIGHTER');
const save = async (name: string) => ({
  id: (await api.post('/v1/teams', rpgTeam(name, ROSTER))).id,
});

test('only distinct saved entrants, default rules and an unchosen seed are rated', async () => {
  const [reds, blues] = [await save('Reds'), await save('Blues')];
  const { cost } = await api.post('/v1/entrants/validate', { game: { rpg: { entrant: reds } } });
  const unrated = [
    rpgMatch(reds, blues, undefined, { seed: 's' }),
    rpgMatch(reds, reds),
    rpgMatch(reds, ROSTER),
    rpgMatch(reds, blues, { exactGold: false }),
    rpgMatch(reds, blues, { formation: true }),
    rpgMatch(reds, blues, { classes: ['FIGHTER'] }),
    rpgMatch(reds, blues, { classOverrides: [{ class: 'FIGHTER', health: 9 }] }),
  ];
  for (const input of unrated) expect((await api.play(input)).rated).toBe(false);
  expect(await api.all('/v1/leaderboards/rpg')).toEqual([]);

  const match = await api.play(rpgMatch(reds, blues, { gold: cost, formation: false }));
  const { leaderboard } = await api.graphql('{ leaderboard(game: "rpg") { items { id } } }');
  expect(match.rated).toBe(true);
  expect(leaderboard.items[0]).toEqual(match.result.winner === 'HOME' ? reds : blues);
  expect(await api.all('/v1/leaderboards/rpg?first=1')).toMatchObject([
    { rank: 1, ratedRecord: { played: 1, won: 1 } },
    { rank: 2, ratedRecord: { played: 1, lost: 1 } },
  ]);
});

test('an entrant is entered once, and a game must exist', async () => {
  const team = await save('Twice');
  const input = { format: 'ROUND_ROBIN', game: { rpg: { entrants: [team, team] } } };

  expect((await api.send('POST', '/v1/tournaments', input)).body.errors).toMatchObject([
    { path: 'game.rpg.entrants[1].id' },
  ]);
  expect((await api.send('GET', '/v1/leaderboards/chess')).status).toBe(404);
});
