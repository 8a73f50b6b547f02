/** A reason not to start that the operator can put right. It is shown without a stack trace. */
export class StartupError extends Error {}

/** The message of anything thrown, including the empty wrapper of a failed dual-stack connect. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
