import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import cors from 'cors';
import type { Request, RequestHandler } from 'express';
import { RateLimit } from './rate-limit.js';
import { Config } from '../platform/config/config.js';
import type { Identified } from '../platform/http/caller.decorator.js';
import { Authenticator } from './authenticator.js';
import { takeCredential } from './credentials.js';
import { isAllowedOrigin, refuseForeignInOpenMode } from './origins.js';

const PREFLIGHT_SECONDS = 600;

/** What a request passes before its body is read. Each step is cheap, so a refusal is quick. */
@Injectable()
export class FrontDoor {
  constructor(
    private readonly config: Config,
    private readonly authenticator: Authenticator,
    private readonly rateLimit: RateLimit,
  ) {}

  /** For every request. */
  browserRules(): RequestHandler[] {
    const checkHeaders: RequestHandler = (request, response, next) => {
      // A link's token is in the URL, which must not travel on to other sites.
      response.set({ 'X-Content-Type-Options': 'nosniff', 'Referrer-Policy': 'same-origin' });
      refuseForeignInOpenMode(request.headers, this.config);
      // `cors` says so only to the origins that it allows.
      response.vary('Origin');
      next();
    };
    const answerCors = cors({
      origin: (origin, decide) =>
        decide(null, origin !== undefined && isAllowedOrigin(origin, this.config)),
      exposedHeaders: ['Location', 'ETag', 'Retry-After', 'Content-Disposition', 'X-Request-Id'],
      maxAge: PREFLIGHT_SECONDS,
    });
    return [checkHeaders, answerCors];
  }

  /** For requests to the API. */
  identification(): RequestHandler {
    return async (request: Request & Identified, response, next) => {
      // A cache takes a URL with a link's token for public, and would serve it after its revocation.
      response.set('Cache-Control', 'private, no-cache');
      Object.assign(request, await this.admit(request, () => takeCredential(request)));
      next();
    };
  }

  /** Finds who sent a request or a socket's operation, and counts it against their rate. */
  async admit(
    request: IncomingMessage,
    credentialOf: () => string | undefined,
  ): Promise<Identified> {
    const identity: Identified = { address: request.socket.remoteAddress };
    try {
      identity.credential = credentialOf();
      identity.caller = await this.authenticator.identify(identity.credential);
    } finally {
      await this.rateLimit.count(identity.caller, identity.address);
    }
    return identity;
  }
}
