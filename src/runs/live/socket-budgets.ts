import type { SubscribePayload } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { GRAPHQL_LIMITS, RequestBudget } from '../../platform/request-budget.js';

/** The budget of each operation that is under way on a socket. They all end with their socket. */
export class SocketBudgets {
  /** By its payload, since a client may use an id again before its first operation has ended. */
  private readonly bySocket = new WeakMap<WebSocket, Map<SubscribePayload, RequestBudget>>();

  open(socket: WebSocket, operation: SubscribePayload): RequestBudget {
    const budget = new RequestBudget(GRAPHQL_LIMITS, () => socket.terminate());
    if (socket.readyState === socket.OPEN) this.budgetsOf(socket).set(operation, budget);
    else budget.close();
    return budget;
  }

  close(socket: WebSocket, operation: SubscribePayload): void {
    const budgets = this.bySocket.get(socket);
    budgets?.get(operation)?.close();
    budgets?.delete(operation);
  }

  private budgetsOf(socket: WebSocket): Map<SubscribePayload, RequestBudget> {
    const known = this.bySocket.get(socket);
    if (known) return known;
    const budgets = new Map<SubscribePayload, RequestBudget>();
    this.bySocket.set(socket, budgets);
    socket.once('close', () => {
      for (const budget of budgets.values()) budget.close();
    });
    return budgets;
  }
}

/** graphql-ws asks a subscription for its next answer once the last one has gone out. */
export function renewForEachAnswer(result: object, budget: RequestBudget): void {
  if (!(Symbol.asyncIterator in result)) return;
  const answers = result as AsyncIterableIterator<unknown>;
  const next = answers.next.bind(answers);
  answers.next = (): Promise<IteratorResult<unknown>> => {
    budget.renew();
    return next();
  };
}
