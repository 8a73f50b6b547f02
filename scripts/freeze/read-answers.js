const SAVED = [
  'abilities',
  'teams',
  'characters',
  'character-classes',
  'bots',
  'weapons',
  'chassis',
];
const RUNS = ['matches', 'experiments', 'searches', 'tournaments'];

/** What the API says of everything that is stored, by route. */
export async function readAnswers(api, { matches }) {
  const answers = {};
  const read = async (route) => (answers[route] = await api.get(route));
  const idsOf = async (kind) => (await read(`/v1/${kind}?first=1000`)).items.map(({ id }) => id);

  for (const kind of [...SAVED, ...RUNS]) await idsOf(kind);
  for (const id of await idsOf('programs')) {
    await read(`/v1/programs/${id}?revision=1`);
    await read(`/v1/programs/${id}/revisions`);
  }
  for (const { id, away } of answers['/v1/matches?first=1000'].items) {
    if (away.program) await read(`/v1/matches/${id}/program-log?side=AWAY`);
  }
  for (const id of await idsOf('tournaments')) await read(`/v1/tournaments/${id}/pairings`);
  for (const id of await idsOf('webhooks')) await read(`/v1/webhooks/${id}/deliveries`);
  for (const id of await idsOf('workspaces')) await read(`/v1/keys?workspaceId=${id}`);
  await read(`/v1/matches?metadata=${encodeURIComponent('{"round":1}')}`);
  for (const [game, id] of Object.entries(matches)) {
    await read(`/v1/matches/${id}/events?first=5`);
    await read(`/v1/matches/${id}/frames?fromTick=1&toTick=1`);
    await read(`/v1/leaderboards/${game}`);
  }
  return answers;
}

/** The same of the league that is over, for each kind of token. */
export async function readLeagueAnswers(api, { overId, tokens }) {
  const league = `/v1/leagues/${overId}`;
  const routes = {
    teacher: [league, `${league}/members`, `${league}/entries`, `/v1/matches?leagueId=${overId}`],
    student: ['/v1/me', '/v1/bots', '/v1/programs', `${league}/entries`],
    link: [`${league}/standings`],
  };
  const answers = [];
  for (const [reader, token] of Object.entries(tokens)) {
    for (const route of routes[reader]) {
      answers.push({ token, route, answer: await api.withKey(token).get(route) });
    }
  }
  return answers;
}
