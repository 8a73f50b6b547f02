import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../project.js';

const MAIN = path.join(ROOT, 'dist/src/cli/main.js');
/** What links in answers begin with, whichever port the server has. Nothing connects to it. */
export const PUBLIC_URL = 'http://localhost:3000';

/** Serves an SQLite file for as long as `use` runs. */
export async function withServer(file, use) {
  const env = { DATABASE_URL: `sqlite:${file}`, PORT: '0', PUBLIC_URL, LOG_LEVEL: 'error' };
  const child = spawn(process.execPath, [MAIN, 'serve'], { env, stdio: ['ignore', 'pipe', 2] });
  const exited = once(child, 'exit');
  try {
    return await use(apiAt(await listeningOrigin(child)));
  } finally {
    child.kill();
    await exited;
  }
}

async function listeningOrigin({ stdout }) {
  for await (const line of createInterface(stdout)) {
    const origin = /listening on (\S+)/.exec(line)?.[1];
    if (origin) return origin;
  }
  throw new Error('The server did not start.');
}

function apiAt(origin, key) {
  const credentials = key && { Authorization: `Bearer ${key}` };
  const sender = (method) => async (route, body, headers) => {
    const response = await fetch(origin + route, {
      method,
      headers: { ...(body && { 'Content-Type': 'application/json' }), ...credentials, ...headers },
      body: JSON.stringify(body),
    });
    const text = Buffer.from(await response.arrayBuffer()).toString();
    if (!response.ok) throw new Error(`${method} ${route}: ${text}`);
    return response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : text;
  };
  const get = sender('GET');
  const until = async (route, isReady) => {
    const deadline = Date.now() + 120_000;
    for (; Date.now() < deadline; await sleep(20)) {
      const answer = await get(route);
      if (isReady(answer)) return answer;
    }
    throw new Error(`${route} never reached the state that was waited for.`);
  };
  const withKey = (other) => apiAt(origin, other);
  return { get, until, withKey, post: sender('POST'), patch: sender('PATCH') };
}
