import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Pool } from 'undici';
import { ROOT } from '../../scripts/project.js';
import { LOOPBACK } from '../../scripts/services/host.js';

const PROBE = new URL('probe.js', import.meta.url);
const KEPT_LOG_CHARACTERS = 2000;
const NO_CONTENT = 204;
export const THREADS = 2;

/** The built server in a child process, and a client of it. */
export class Scrimmage {
  #child;
  #client;

  /** `checkout` is the folder of the build. */
  constructor(settings, checkout = ROOT) {
    this.checkout = checkout;
    this.settings = settings;
  }

  async start() {
    this.#child = fork(join(this.checkout, 'dist/src/cli/main.js'), ['serve'], {
      execArgv: [...process.execArgv, `--import=${PROBE}`],
      // None of the caller's own settings, which could name a real database.
      env: {
        HOST: LOOPBACK,
        PORT: '0',
        WORKER_THREADS: String(THREADS),
        REQUESTS_PER_MINUTE: '1000000',
        ...this.settings,
      },
      silent: true,
    });
    let log = '';
    this.#child.stderr.on('data', (text) => (log = (log + text).slice(-KEPT_LOG_CHARACTERS)));
    const origin = await new Promise((resolve, reject) => {
      this.#child.stdout.on('data', (text) => {
        const banner = /listening on (\S+)/.exec(text);
        if (banner) resolve(banner[1]);
      });
      this.#child.on('close', () => reject(new Error(`The server did not start:\n${log}`)));
    });
    this.#client = new Pool(origin);
  }

  async dispose() {
    await this.#client?.destroy();
    this.#client = undefined;
    if (this.#child.kill()) await once(this.#child, 'exit');
  }

  get(path) {
    return this.#send({ method: 'GET', path });
  }

  post(path, input = {}) {
    const headers = { 'content-type': 'application/json' };
    return this.#send({ method: 'POST', path, headers, body: JSON.stringify(input) });
  }

  delete(path) {
    return this.#send({ method: 'DELETE', path });
  }

  /** Submits a run, and gives it once it has completed. */
  async complete(path, input) {
    return this.completed(path, await this.post(`${path}?wait=30`, input));
  }

  async completed(path, run) {
    while (run.finishedAt === null) run = await this.get(`${path}/${run.id}?wait=30`);
    if (run.status !== 'COMPLETED') throw new Error(`A run of ${path} ended ${run.status}.`);
    return run;
  }

  /** Resolves once no match is left to play. */
  async drained() {
    for (const status of ['QUEUED', 'RUNNING', 'FAILED']) {
      const [last] = (await this.get(`/v1/matches?status=${status}&first=1`)).items;
      if (!last) continue;
      await this.completed('/v1/matches', last);
      return this.drained();
    }
  }

  async usage() {
    this.#child.send('usage');
    const [used] = await once(this.#child, 'message');
    return {
      cpuSeconds: (used.userCPUTime + used.systemCPUTime) / 1e6,
      peakMebibytes: used.maxRSS / 1024,
      threadEndedAt: used.threadEndedAt,
    };
  }

  async #send(request) {
    const { statusCode, body } = await this.#client.request(request);
    const answer = statusCode === NO_CONTENT ? await body.dump() : await body.json();
    if (statusCode < 300) return answer;
    throw new Error(`${request.path} answered ${statusCode}: ${JSON.stringify(answer)}`);
  }
}
