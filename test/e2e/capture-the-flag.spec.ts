import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

const matchOf = (home: object, away: object, rules?: object) => ({
  seed: 'flag',
  game: { captureTheFlag: { home, away, rules } },
});
const saveTeam = (name: string, roster: object) =>
  api.post('/v1/teams', { name, game: { captureTheFlag: roster } });
const recordOf = async ({ id }: { id: string }) => (await api.get(`/v1/teams/${id}`)).record;
const CAT = { players: [{ name: 'Cat', role: 'RAIDER' }] };

test('both APIs play the same match, with typed events and statistics', async () => {
  const input = matchOf({ size: 6 }, { random: true }, { obstacles: true, stamina: true });
  const { result, id } = await api.play(input);
  const { submitMatch } = await api.graphql(
    `mutation ($input: MatchInput!) {
      submitMatch(input: $input, waitSeconds: 30) {
        result { logHash statistics { captureTheFlag { home { catches } away { catches } entrants { id } } } }
        events(first: 1000) { items { ... on CaptureTheFlagCaughtEvent { catcher target } } }
      }
    }`,
    { input },
  );
  const { home, away, entrants } = submitMatch.result.statistics.captureTheFlag;
  const catches = submitMatch.events.items.filter((event: any) => event.catcher);

  expect(submitMatch.result.logHash).toBe(result.logHash);
  expect([entrants.length, catches.length]).toEqual([12, home.catches + away.catches]);
  expect(await api.get(`/v1/matches/${id}/transcript`)).toMatch(/Raider.* picks up the flag of/);
});

test('a saved team is shown as players, and is accepted again in that form', async () => {
  const sized = await saveTeam('Sized', { size: 7 });
  const { roster } = await saveTeam('Cats', CAT);

  expect(sized.roster.captureTheFlag.players).toHaveLength(7);
  expect(roster.captureTheFlag).toEqual({ players: [{ ...CAT.players[0], sprinter: null }] });
  for (const shown of [roster, sized.roster]) {
    expect((await saveTeam('Again', shown.captureTheFlag)).roster).toEqual(shown);
  }
  const renamed = await api.patch(`/v1/teams/${sized.id}`, { name: 'Renamed' });
  expect(renamed.roster).toEqual(sized.roster);
});

test('a match counts for the records, and a drill for none', async () => {
  const [blues, reds] = [await saveTeam('Blues', { size: 6 }), await saveTeam('Reds', { size: 6 })];
  await api.play(matchOf({ id: blues.id }, { id: reds.id }, { drill: true }));
  expect(await recordOf(blues)).toEqual(blues.record);

  const { result } = await api.play(matchOf({ id: blues.id }, { id: reds.id }));
  const [winner, loser] = result.winner === 'HOME' ? [blues, reds] : [reds, blues];
  expect(await recordOf(winner)).toMatchObject({ won: 1, lost: 0 });
  expect(await recordOf(loser)).toMatchObject({ won: 0, lost: 1 });
});

test.each([{ size: 0 }, { players: [] }])('a drill can be played against %j', async (away) => {
  const { result } = await api.play(matchOf(CAT, away, { drill: true }));

  expect(result).toMatchObject({ winner: 'HOME', reason: 'FLAG_CAPTURED', homeScore: 1 });
});

test.each([
  [CAT, {}, 'home', /6 to 50 players, and this one has 1/],
  [{ size: 51 }, {}, 'home.size', /50/],
  [{ size: 6, ...CAT }, {}, 'home', /exactly one of size and players/],
  [{ players: [{ role: 'IDLE' }] }, {}, 'home.players[0].role', /RAIDER/],
  [{ size: 6 }, { reach: 0 }, 'rules.reach', /2/],
])('%j under %j is refused at %s', async (home, rules, path, message) => {
  const { status, body } = await api.send('POST', '/v1/matches', matchOf(home, { size: 6 }, rules));

  expect(status).toBe(400);
  expect(body.errors).toEqual([
    { path: `game.captureTheFlag.${path}`, message: expect.stringMatching(message) },
  ]);
});
