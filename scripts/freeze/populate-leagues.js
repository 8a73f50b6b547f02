// Stores users and their leagues, in a workspace of their own.
const LINEUPS = {
  Ada: { weapon: { range: 4 }, tactic: 'KITE' },
  Bo: { chassis: { health: 7 } },
};
const PROGRAM = { language: 'javascript', source: 'const decide = (s) => ({ face: s.enemy })' };

/**
 * One league that is over, and one whose ladder still owes matches. Stop the server straight after,
 * or it plays them.
 */
export async function storeLeagues(api) {
  const { id: workspaceId } = await api.post('/v1/workspaces', { name: 'Period 3' });
  const { secret } = await api.post('/v1/keys', { workspaceId, scopes: ['MANAGE'] });
  const teacher = api.withKey(secret);
  const [over, open] = [await newLeague(teacher, 'Autumn'), await newLeague(teacher, 'Spring')];

  const students = [];
  for (const [name, lineup] of Object.entries(LINEUPS)) {
    const { token } = await api.post('/v1/leagues/join', { joinCode: over.joinCode, name });
    const student = api.withKey(token);
    await student.post('/v1/leagues/join', { joinCode: open.joinCode });
    const program = await student.post('/v1/programs', { name, game: 'battleBots', ...PROGRAM });
    const bot = await student.post('/v1/bots', { name, ...lineup, programId: program.id });
    const enter = ({ id }) =>
      student.post(`/v1/leagues/${id}/entries`, {
        game: { battleBots: { entrant: { id: bot.id } } },
      });
    await enter(over);
    students.push({ token, enter });
  }
  const path = `/v1/leagues/${over.id}`;
  await teacher.post(`${path}/close`);
  await teacher.until(path, ({ status }) => status === 'COMPLETED');
  const link = await teacher.post(`${path}/share`, {});

  for (const { enter } of students) await enter(open);
  const tokens = { teacher: secret, student: students[0].token, link: link.token };
  return { overId: over.id, openId: open.id, tokens };
}

function newLeague(teacher, name) {
  return teacher.post('/v1/leagues', {
    name,
    game: { battleBots: { rules: { timeLimitSeconds: 10 } } },
  });
}
