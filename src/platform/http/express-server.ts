import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express } from 'express';

/** Longer than clients and load balancers keep a connection, or one could send on it as it closes. */
const KEEP_ALIVE_MILLISECONDS = 75_000;

/**
 * Express changes the prototype of every request and response, after which V8 runs all code that
 * touches them slowly. Here they are made with that prototype, so there is nothing to change.
 */
export class ExpressServer extends ExpressAdapter {
  override initHttpServer(): void {
    const app = this.getInstance<Express>();
    class Request extends IncomingMessage {}
    class Response extends ServerResponse<Request> {}
    app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
    app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];
    const server = createServer({ IncomingMessage: Request, ServerResponse: Response }, app);
    server.keepAliveTimeout = KEEP_ALIVE_MILLISECONDS;
    this.setHttpServer(server);
  }
}
