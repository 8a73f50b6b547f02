import type { Deployment } from './deployment.js';
import { eventually } from './eventually.js';
import { ON_POSTGRES } from './test-database.js';

/** Gives the run at a path such as `/v1/experiments/ID` once it has completed. */
export function completed({ api }: Deployment, path: string) {
  return eventually(async () => {
    const run = await api.get(`${path}?wait=30`);
    expect(run).toMatchObject({ status: 'COMPLETED', progress: 1 });
    return run;
  }, 300);
}

/** Submits a run and gives it once it has completed. */
export async function runToEnd(deployment: Deployment, resource: string, input: object) {
  const { id } = await deployment.api.post(`/v1/${resource}`, input);
  return completed(deployment, `/v1/${resource}/${id}`);
}

/** Waits until the run is past the given progress, but not finished. */
export function underWay({ api }: Deployment, path: string, progress = 0) {
  return eventually(async () => {
    const run = await api.get(path);
    expect(run.status).toBe('RUNNING');
    expect(run.progress).toBeGreaterThan(progress);
    return run;
  });
}

/**
 * Runs an input of a few seconds' work whole on one thread. Then runs it on four threads, or on
 * PostgreSQL on two worker processes, through a pause, a cancellation and a kill -9.
 */
export async function wholeAndInterrupted(deployment: Deployment, resource: string, input: object) {
  const { api } = deployment;
  const restart = async (threads: string) => {
    await deployment.stop('SIGKILL');
    await deployment.start({ WORKER_THREADS: threads, LEASE_SECONDS: '3' });
    if (ON_POSTGRES && threads !== '1') await deployment.startWorker({ LEASE_SECONDS: '3' });
  };
  await restart('1');
  const whole = await runToEnd(deployment, resource, input);

  await restart('4');
  const path = `/v1/${resource}/${(await api.post(`/v1/${resource}`, input)).id}`;
  await underWay(deployment, path);
  const paused = await api.post(`${path}/pause`);
  expect(await api.get(`${path}?wait=0.5`)).toMatchObject({
    status: 'PAUSED',
    progress: paused.progress,
  });
  expect((await api.post(`${path}/resume`)).status).toBe('RUNNING');
  expect((await api.post(`${path}/cancel`)).status).toBe('CANCELLED');
  expect((await api.post(`${path}/retry`)).status).toBe('RUNNING');
  await restart('4');
  return { whole, interrupted: await completed(deployment, path) };
}
