import type { ApolloServerPlugin } from '@apollo/server';
import type { RequestHandler } from 'express';
import { OperationTypeNode } from 'graphql';
import { isRecord } from '../../engine/input/json.js';
import { classify } from '../errors/classify.js';
import { DomainError } from '../errors/domain-error.js';
import { toGraphQlError } from '../errors/error.filter.js';
import { checkDocument } from './document-limits.js';
import { checkCost } from './query-cost.js';

/** Ahead of Apollo, which has no place to refuse a document between parsing and validating it. */
export const documentLimits: RequestHandler = (request, _response, next) => {
  const sent: unknown = request.method === 'GET' ? request.query : request.body;
  if (isRecord(sent) && typeof sent.query === 'string') checkDocument(sent.query);
  next();
};

export const requestLimitsPlugin: ApolloServerPlugin = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation({ schema, document, operation, operationName, request }) {
        try {
          if (operation?.operation === OperationTypeNode.SUBSCRIPTION) throw needsSocket();
          checkCost({ schema, document, operationName, variableValues: request.variables });
          return Promise.resolve();
        } catch (thrown) {
          const error = toGraphQlError(classify(thrown));
          error.extensions.http = { status: Number(error.extensions.status) };
          return Promise.reject(error);
        }
      },

      /** A missing key is a matter for HTTP clients too, which look at the status alone. */
      willSendResponse({ errors, response }) {
        if (errors?.some(({ extensions }) => extensions.code === 'UNAUTHENTICATED')) {
          response.http.status = 401;
          response.http.headers.set('www-authenticate', 'Bearer');
        }
        return Promise.resolve();
      },
    }),
};

function needsSocket(): DomainError {
  return new DomainError(
    'BAD_REQUEST',
    'A subscription needs a WebSocket to /graphql, with the graphql-ws protocol.',
  );
}
