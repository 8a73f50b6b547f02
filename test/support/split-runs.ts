import type { Served } from './deployment.js';
import { eventually } from './eventually.js';

/** Gives the run at a path such as `/v1/experiments/ID` once it has completed. */
export function completed({ api }: Served, path: string) {
  return eventually(async () => {
    const run = await api.get(`${path}?wait=30`);
    expect(run).toMatchObject({ status: 'COMPLETED', progress: 1 });
    return run;
  }, 300);
}

/** Submits a run and gives it once it has completed. */
export async function runToEnd(server: Served, resource: string, input: object) {
  const { id } = await server.api.post(`/v1/${resource}`, input);
  return completed(server, `/v1/${resource}/${id}`);
}

/** Waits until the run is past the given progress, but not finished. */
export function underWay({ api }: Served, path: string, progress = 0) {
  return eventually(async () => {
    const run = await api.get(path);
    expect(run.status).toBe('RUNNING');
    expect(run.progress).toBeGreaterThan(progress);
    return run;
  });
}
