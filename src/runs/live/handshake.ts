import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import type { DomainError } from '../../platform/errors/domain-error.js';
import { toProblem } from '../../platform/errors/problem.js';

export function refuseHandshake(socket: Duplex, error: DomainError): void {
  const problem = toProblem(error);
  socket.on('error', () => socket.destroy());
  socket.end(
    `HTTP/1.1 ${problem.status} ${problem.title}\r\nContent-Type: application/problem+json\r\n` +
      `Connection: close\r\n\r\n${JSON.stringify(problem)}`,
  );
}

/**
 * Hands over the requests for a WebSocket. Java's HttpClient and `curl --http2` offer an upgrade to
 * HTTP/2 with ordinary requests, and those go on to the routes.
 */
export function onHandshake(
  server: Server,
  handle: (request: IncomingMessage, socket: Duplex, head: Buffer) => void,
): void {
  // Node asks this from 22.21 and 24.9 on. From 26 on it is the only way, as the body is parsed.
  Object.assign(server, { shouldUpgradeCallback: asksForWebSocket });
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    if (asksForWebSocket(request)) handle(request, socket, head);
    else putBack(server, request, head);
  });
}

function asksForWebSocket({ headers }: IncomingMessage): boolean {
  return headers.upgrade?.toLowerCase() === 'websocket';
}

/** A Node that does not ask takes every offer away from the routes. This returns it without one. */
function putBack(server: Server, request: IncomingMessage, rest: Buffer): void {
  const { method = '', url = '', httpVersion, headersDistinct, socket } = request;
  const headers = Object.entries(headersDistinct)
    .filter(([name]) => name !== 'upgrade')
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
  const head = `${method} ${url} HTTP/${httpVersion}\r\n${headers.join('')}\r\n`;
  socket.unshift(Buffer.concat([Buffer.from(head, 'latin1'), rest]));
  server.emit('connection', socket);
}
