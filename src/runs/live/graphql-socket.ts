import type { Server } from 'node:http';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import {
  GraphQLError,
  parse,
  validate,
  type ExecutionArgs,
  type GraphQLFormattedError,
  type GraphQLSchema,
} from 'graphql';
import type { ConnectionInitMessage, Context, Disposable, SubscribePayload } from 'graphql-ws';
import { useServer, type Extra } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { socketCredential } from '../../access/credentials.js';
import { FrontDoor } from '../../access/front-door.js';
import { refuseForeignInOpenMode } from '../../access/origins.js';
import { Config } from '../../platform/config/config.js';
import { classify } from '../../platform/errors/classify.js';
import { DomainError } from '../../platform/errors/domain-error.js';
import { toGraphQlError } from '../../platform/errors/error.filter.js';
import { checkDocument } from '../../platform/graphql/document-limits.js';
import type { OperationContext } from '../../platform/graphql/field-meter.js';
import { formatError } from '../../platform/graphql/format-error.js';
import { checkCost } from '../../platform/graphql/query-cost.js';
import { refusedResult } from '../../platform/graphql/request-limits.js';
import type { Identified } from '../../platform/http/caller.decorator.js';
import { withBudget } from '../../platform/http/paced-response.js';
import { onHandshake, refuseHandshake } from './handshake.js';
import { Places } from './places.js';
import { renewForEachAnswer, SocketBudgets } from './socket-budgets.js';

type SocketContext = Context<ConnectionInitMessage['payload'], Extra>;

const TRY_AGAIN_LATER = 1013;
const MAX_SOCKETS = 1000;

/**
 * Serves graphql-ws at /graphql. Not Nest's own, which can neither cap a message nor refuse a
 * handshake. Each operation passes the same checks as one over HTTP.
 */
@Injectable()
export class GraphQlSocket implements OnModuleDestroy {
  private readonly places: Places;
  private readonly budgets = new SocketBudgets();
  private protocol: Disposable | null = null;

  constructor(
    private readonly config: Config,
    private readonly frontDoor: FrontDoor,
  ) {
    this.places = new Places(MAX_SOCKETS, config.users.maxFeeds, 'open sockets');
  }

  serve(server: Server, schema: GraphQLSchema): void {
    const sockets = new WebSocketServer({ noServer: true, maxPayload: this.config.maxBodyBytes });
    onHandshake(server, (request, socket, head) => {
      try {
        refuseForeignInOpenMode(request.headers, this.config);
        if (request.url?.split('?')[0] !== '/graphql')
          throw new DomainError('NOT_FOUND', 'The socket is at /graphql.');
        sockets.handleUpgrade(request, socket, head, (client) =>
          sockets.emit('connection', client, request),
        );
      } catch (error) {
        refuseHandshake(socket, classify(error));
      }
    });
    this.protocol = useServer(
      {
        isProd: true,
        onConnect: (context) => this.welcome(context),
        onSubscribe: async (context, _id, payload) => {
          try {
            const identity = await this.admit(context);
            const operation = prepare(schema, payload);
            if (!('document' in operation)) return operation;
            const budget = this.budgets.open(context.extra.socket, payload);
            return { ...operation, contextValue: { req: withBudget(identity, budget) } };
          } catch (error) {
            return [error instanceof GraphQLError ? error : toGraphQlError(classify(error))];
          }
        },
        onError: ({ extra }, _id, payload, errors) => {
          this.budgets.close(extra.socket, payload);
          return errors.map(format);
        },
        onOperation: (_context, _id, _payload, { contextValue }, result) => {
          renewForEachAnswer(result, (contextValue as OperationContext).req.budget);
        },
        onNext: (_context, _id, _payload, { contextValue }, { errors, ...result }) => {
          const { budget } = (contextValue as OperationContext).req;
          budget.answer();
          return refusedResult(budget) ?? { ...result, errors: errors?.map(format) };
        },
        onComplete: ({ extra }, _id, payload) => this.budgets.close(extra.socket, payload),
      },
      sockets,
    );
  }

  /** Tells clients that the server is going away, on which they connect again. */
  async close(): Promise<void> {
    const { protocol } = this;
    this.protocol = null;
    await protocol?.dispose();
  }

  onModuleDestroy(): Promise<void> {
    return this.close();
  }

  /** False closes with the protocol's 4403, so that a stranger cannot hold a socket open. */
  private async welcome(context: SocketContext): Promise<boolean> {
    const { socket } = context.extra;
    try {
      const { caller } = await this.admit(context);
      // A socket that closed meanwhile would never free its place.
      if (!caller || socket.readyState !== socket.OPEN) return false;
      socket.once('close', this.places.take(caller));
      return true;
    } catch (error) {
      const { code } = classify(error);
      // A client must not take a passing refusal for a bad key.
      if (code !== 'UNAUTHENTICATED') socket.close(TRY_AGAIN_LATER, code);
      return false;
    }
  }

  private admit({ extra: { request }, connectionParams }: SocketContext): Promise<Identified> {
    return this.frontDoor.admit(request, () =>
      socketCredential(connectionParams, request.headers.authorization),
    );
  }
}

function prepare(
  schema: GraphQLSchema,
  payload: SubscribePayload,
): ExecutionArgs | readonly GraphQLError[] {
  checkDocument(payload.query);
  const document = parse(payload.query);
  const errors = validate(schema, document);
  if (errors.length > 0) return errors;
  const { operationName, variables: variableValues } = payload;
  const operation = { schema, document, operationName, variableValues };
  checkCost(operation);
  return operation;
}

/** Over HTTP, Apollo tells a caller's mistake from a resolver's failure before we format either. */
function format(error: GraphQLError): GraphQLFormattedError {
  const isMistake =
    error.path === undefined &&
    (!error.originalError || error.originalError instanceof GraphQLError);
  const code = isMistake ? 'BAD_USER_INPUT' : 'INTERNAL_SERVER_ERROR';
  return formatError({ ...error.toJSON(), extensions: { code, ...error.extensions } }, error);
}
