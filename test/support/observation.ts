import type { ApiClient } from './api-client.js';
import type { ScrimmageProcess } from './scrimmage-process.js';

/** The complete lines that a process has logged. Fails on one that is not JSON. */
export function logOf({ stderr }: ScrimmageProcess): any[] {
  return stderr
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** Each sample of /metrics, under its name and labels as they are written there. */
export async function scrape(api: ApiClient): Promise<Record<string, number>> {
  const text: string = await api.get('/metrics');
  const samples = [...text.matchAll(/^([^#\n].*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}
