import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';

const START_TIMEOUT_MS = 60_000;
const KEPT_OUTPUT_CHARACTERS = 4000;
/** Redis and PostgreSQL print the first, and PgBouncer the second. */
const READY = /ready to accept connections|process up/i;

/** A throwaway server in a child process. Its port and folder outlast a stop, until `dispose`. */
export class Service {
  #launch;
  #child = null;

  constructor(url, launch) {
    this.url = url;
    this.#launch = launch;
  }

  async start() {
    const { program, args, folder, user } = this.#launch;
    this.#child = spawn(program, args, { cwd: folder, stdio: ['ignore', 'pipe', 'pipe'], ...user });
    await untilReady(this.#child);
  }

  /** With `crash`, the server gets no chance to tidy up. */
  async stop({ crash = false } = {}) {
    const child = this.#child;
    if (!child?.pid || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(crash ? this.#launch.crashSignal : 'SIGINT');
    await once(child, 'exit');
  }

  async restart({ crash = false } = {}) {
    await this.stop({ crash });
    await this.start();
  }

  async dispose() {
    await this.stop({ crash: true });
    fs.rmSync(this.#launch.folder, { recursive: true, force: true });
  }
}

function untilReady(child) {
  let timer;
  return new Promise((resolve, reject) => {
    let output = '';
    const fail = (what) => reject(new Error(`${child.spawnfile} ${what}:\n${output}`));
    // These listeners stay on: a server whose pipes fill up would hang.
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output = output.slice(-KEPT_OUTPUT_CHARACTERS) + text;
        if (READY.test(output)) resolve();
      });
    }
    child.on('error', reject).on('close', () => fail('ended before it was ready'));
    timer = setTimeout(() => fail('was not ready in time'), START_TIMEOUT_MS);
  }).finally(() => clearTimeout(timer));
}
