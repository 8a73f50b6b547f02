import { useLayoutEffect, useState } from 'preact/hooks';
import { api } from './api.js';
import { currentAuthorization } from './credentials.js';

/**
 * Whether the server has refused the link, the key or the lack of one with which this address is
 * read. A refusal says nothing of the others: a link still works after a page that needs a key.
 */
export function useRefusal(): boolean {
  const [refused, setRefused] = useState<readonly (string | null)[]>([]);
  // Before any page's first request.
  useLayoutEffect(() => {
    const listener: Parameters<typeof api.use>[0] = {
      onResponse({ request, response }) {
        if (response.status !== 401) return;
        const sent = request.headers.get('Authorization');
        setRefused((earlier) => [...earlier, sent]);
      },
    };
    api.use(listener);
    return () => api.eject(listener);
  }, []);
  return refused.includes(currentAuthorization());
}
