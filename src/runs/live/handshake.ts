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
 * Java's HttpClient and `curl --http2` offer an upgrade to HTTP/2 with ordinary requests. Node
 * takes each offer away from the routes, so the request is put back without it.
 */
export function declineUpgrade(server: Server, request: IncomingMessage, rest: Buffer): void {
  const { method = '', url = '', httpVersion, headersDistinct, socket } = request;
  const headers = Object.entries(headersDistinct)
    .filter(([name]) => name !== 'upgrade')
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
  const head = `${method} ${url} HTTP/${httpVersion}\r\n${headers.join('')}\r\n`;
  socket.unshift(Buffer.concat([Buffer.from(head, 'latin1'), rest]));
  server.emit('connection', socket);
}
