import type { ApolloServerPlugin } from '@apollo/server';
import type { RequestHandler } from 'express';
import { OperationTypeNode, type FormattedExecutionResult } from 'graphql';
import { isRecord } from '../../engine/input/json.js';
import { classify } from '../errors/classify.js';
import { DomainError } from '../errors/domain-error.js';
import { toGraphQlError } from '../errors/error.filter.js';
import type { RequestBudget } from '../request-budget.js';
import { checkDocument } from './document-limits.js';
import type { OperationContext } from './field-meter.js';
import { checkCost } from './query-cost.js';

/** Ahead of Apollo, which has no place to refuse a document between parsing and validating it. */
export const documentLimits: RequestHandler = (request, _response, next) => {
  const sent: unknown = request.method === 'GET' ? request.query : request.body;
  if (isRecord(sent) && typeof sent.query === 'string') checkDocument(sent.query);
  next();
};

/** What takes the place of the whole result, part of which has been left out, after a refusal. */
export function refusedResult({ refusal }: RequestBudget): FormattedExecutionResult | null {
  return refusal && { errors: [toGraphQlError(refusal).toJSON()], data: null };
}

export const requestLimitsPlugin: ApolloServerPlugin<OperationContext> = {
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

      willSendResponse({ errors, response, contextValue }) {
        const refused = refusedResult(contextValue.req.budget);
        if (refused) response.body = { kind: 'single', singleResult: refused };
        response.http.headers.set('cache-control', 'no-store');
        // A missing key is a matter for HTTP clients too, which look at the status alone.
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
