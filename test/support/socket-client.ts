import { createClient, type Client, type ClientOptions } from 'graphql-ws';
import WebSocket from 'ws';

export const RUN_UPDATED = 'subscription ($id: ID!) { runUpdated(id: $id) { id status progress } }';

export function openSocket(origin: string, key?: string, options: Partial<ClientOptions> = {}) {
  return createClient({
    url: `${origin.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: key === undefined ? {} : { Authorization: `Bearer ${key}` },
    retryAttempts: 0,
    ...options,
  });
}

/** A socket that the server has welcomed, and that stays open with nothing to do. */
export function holdSocket(origin: string, key: string): Promise<Client> {
  return new Promise((resolve, reject) => {
    const socket = openSocket(origin, key, { lazy: false, onNonLazyError: reject });
    socket.on('connected', () => resolve(socket));
  });
}

/** The first result of an operation over graphql-ws, or the code with which the socket closed. */
export async function askOverSocket(
  origin: string,
  key: string | undefined,
  query: string,
  variables?: Record<string, unknown>,
): Promise<any> {
  const socket = openSocket(origin, key);
  try {
    return (await socket.iterate({ query, variables }).next()).value;
  } catch (error: any) {
    return Array.isArray(error) ? { errors: error } : { closedWith: error.code };
  } finally {
    await socket.dispose();
  }
}
