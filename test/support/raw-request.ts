import { once } from 'node:events';
import { request, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** For what `fetch` does not allow: any header, and the body as it came. */
export async function rawRequest(url: string, headers: OutgoingHttpHeaders, body?: string) {
  const sent = request(url, { method: body === undefined ? 'GET' : 'POST', headers, agent: false });
  const [response] = (await once(sent.end(body), 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, bytes: await buffer(response) };
}
