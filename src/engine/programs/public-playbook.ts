// A built-in playbook that has only what a user's program has: the public sight and orders.
import type { Side } from '../side.js';
import { WHOLE_SIDE, type AcceptedOrders, type Seam } from './seam.js';

/** What every sight of a match begins with. */
export interface Briefing<Rules = unknown> {
  side: Side;
  rules: Rules;
}

/**
 * Makes the `decide` of one side of one match. Nothing checks or rounds its answers, so they must
 * be as `OrderReader` would leave them, with an order for everyone. It may reuse their objects.
 * A sight may be a live view, so what it remembers of one it must copy.
 */
export type PublicPlaybook<Sight = never, Answer = object, Rules = never> = (
  briefing: Briefing<Rules>,
) => (sight: Sight, tick: number) => Answer;

/** Plays one side through its game's seam. */
export class SeamController {
  private readonly answer: (sight: never, tick: number) => object;
  private readonly wholeSide: Record<string, object> = { [WHOLE_SIDE]: {} };
  private view: object | undefined;

  constructor(
    private readonly seam: Seam,
    playbook: PublicPlaybook,
    private readonly briefing: Briefing,
  ) {
    this.answer = playbook(briefing as Briefing<never>);
  }

  decide(state: unknown, tick: number): unknown {
    const { seam } = this;
    const { side } = this.briefing;
    if (seam.hasTurn && !seam.hasTurn(state, side)) return null;
    const sight = (this.view ??= seam.watch?.(state, side)) ?? seam.show(state, side);
    const answer = this.answer(sight as never, tick);
    this.wholeSide[WHOLE_SIDE] = answer;
    const accepted = seam.players ? answer : this.wholeSide;
    return seam.obey(state, side, accepted as AcceptedOrders<never>, null);
  }
}
