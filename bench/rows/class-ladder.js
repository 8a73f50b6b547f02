import fs from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/project.js';
import { BenchLeague } from '../support/league.js';
import { figure } from '../support/report.js';
import { secondsOf } from '../support/timing.js';

const CLASS_SIZE = 30;
const SOURCE = fs.readFileSync(join(ROOT, 'examples/programs/five-roles.py'), 'utf8');

export async function measure(report, servers) {
  const server = await servers.onSqlite();
  const league = await BenchLeague.open(server, 'captureTheFlag');
  const userIds = await league.admit(CLASS_SIZE);
  const before = await server.usage();
  const seconds = await secondsOf(async () => {
    for (const userId of userIds) {
      // A source of its own for each, so that none is compiled for another.
      const program = { language: 'python', source: `${SOURCE}\n# ${userId}` };
      await league.enter(userId, { size: 6, program });
    }
    await league.settled();
  });
  report.add({
    'A ladder from nothing': `${CLASS_SIZE} Python programs in Capture the Flag`,
    Matches: figure(await league.countMatches()),
    Time: figure(seconds, ' s'),
    CPU: figure((await server.usage()).cpuSeconds - before.cpuSeconds, ' s'),
  });
}
