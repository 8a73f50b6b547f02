import { useLayoutEffect, useState } from 'preact/hooks';
import { createScrimmageClient } from '../../client/index.js';
import { api } from './api.js';

/** The window gets this event when the server answers again after an outage. */
export const SERVER_BACK = 'scrimmage-server-back';

/** Ours while the database is away, and a proxy's while we are. */
const OUTAGE_STATUSES = [502, 503, 504];
const RETRY_MILLISECONDS = 2000;
const PATIENCE_MILLISECONDS = 5000;

/** Apart from `api`, so that its own failures raise no doubt. */
const prober = createScrimmageClient({ baseUrl: location.origin });

/** Whether the server is down. Any request that fails raises the doubt, and a probe settles it. */
export function useOutage(): boolean {
  const [isDown, setDown] = useState(false);
  // Before any page's first request.
  useLayoutEffect(() => {
    let isProbing = false;
    const probe = async (): Promise<void> => {
      if (isProbing) return;
      isProbing = true;
      let wasDown = false;
      while (!(await isAnswering())) {
        setDown((wasDown = true));
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      }
      isProbing = false;
      setDown(false);
      if (wasDown) dispatchEvent(new Event(SERVER_BACK));
    };
    const listener: Parameters<typeof api.use>[0] = {
      onError({ request }) {
        if (!request.signal.aborted) void probe();
      },
      onResponse({ response }) {
        if (OUTAGE_STATUSES.includes(response.status)) void probe();
      },
    };
    api.use(listener);
    return () => api.eject(listener);
  }, []);
  return isDown;
}

async function isAnswering(): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const { response, error } = await prober.GET('/health/ready', { signal });
    // A proxy that keeps this route to itself has still answered.
    if (!OUTAGE_STATUSES.includes(response.status)) return true;
    // Without its queue the server is not ready, but every page can still be read.
    return (error as { database?: boolean } | undefined)?.database === true;
  } catch {
    return false;
  }
}
