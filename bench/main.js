// Prints the tables of docs/performance.md. Arguments name the rows to run; without any, all run.
import os from 'node:os';
import { installPeers } from './support/install-peers.js';
import { Report } from './support/report.js';
import { withServers } from './support/servers.js';

const ROWS = [
  'silent',
  'experiment',
  'single',
  'stored',
  'recording',
  'start',
  'stops',
  'reads',
  'trials',
  'history',
  'games',
  'playbooks',
  'searches',
  'programs',
  'program-trials',
  'ladder',
  'class-ladder',
];

const names = process.argv.length > 2 ? process.argv.slice(2) : ROWS;
const unknown = names.find((name) => !ROWS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no row "${unknown}". The rows are ${ROWS.join(', ')}.`);
  process.exit(2);
}

// boardgame.io drops its development checks in production, as a deployment of it would.
process.env.NODE_ENV = 'production';
if (names.includes('silent')) installPeers();

const cores = `${os.availableParallelism()} cores (${os.cpus()[0]?.model})`;
const machine = `${cores}, ${Math.round(os.totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}`;
const report = new Report(`${machine}. Load before the run: ${os.loadavg()[0].toFixed(1)}.`);
for (const name of names) {
  console.error(`Measuring ${name}.`);
  try {
    const { measure } = await import(`./rows/${name}.js`);
    await withServers((servers) => measure(report, servers));
  } catch (error) {
    console.error(`Could not measure ${name}: ${error.message}`);
    process.exitCode = 1;
  }
}
console.log(report.toMarkdown());
