import { setTimeout as sleep } from 'node:timers/promises';
import { DomainError, TryLater } from './errors/domain-error.js';
import { Lines } from './lines.js';
import { MIB, Room, type Guest } from './room.js';

/** About 10 ms of work, after which other requests get the event loop. */
const BYTES_PER_TURN = MIB / 2;
/** A request that holds less never waits for room. */
const LARGE_BYTES = MIB / 2;
const ROOM_PAUSE_MILLISECONDS = 10;
const MAX_ROOM_WAIT_MILLISECONDS = 30_000;
const RETRY_SECONDS = 5;

/** The most bytes that a request may spend in each way. */
export interface ByteLimits {
  /** Stored data that is unpacked or parsed, whether or not any of it is wanted. */
  decode: number;
  /** What is kept to build the answer from. */
  load: number;
  send: number;
}

export const GRAPHQL_LIMITS: ByteLimits = { decode: 256 * MIB, load: 64 * MIB, send: 32 * MIB };
/** For a REST route, which gives one page or streams. */
export const NO_LIMITS: ByteLimits = { decode: Infinity, load: Infinity, send: Infinity };

const CALLER_LEFT = new DomainError('BAD_REQUEST', 'The caller left before the answer.');
const SHARED_ROOM = new Room();

/** Counts what one request costs, and paces it so that others get the event loop and memory too. */
export class RequestBudget implements Guest {
  readonly lines = new Lines();
  /** What takes the place of the answer, once the request has passed a limit. */
  refusal: DomainError | null = null;
  /** If so, its caller must not be told to try again. */
  hasMutated = false;

  private spent: ByteLimits = { decode: 0, load: 0, send: 0 };
  private spentThisTurn = 0;
  private stage: 'building' | 'answered' | 'closed' = 'building';
  private stopper: AbortController | null = null;

  constructor(
    private readonly limits: ByteLimits,
    readonly hangUp: () => void,
    private readonly room = SHARED_ROOM,
  ) {}

  /** Null while someone waits for the answer, and may get it. */
  get reasonToStop(): DomainError | null {
    return this.refusal ?? (this.stage === 'closed' ? CALLER_LEFT : null);
  }

  /** Aborts once there is a reason to stop. */
  get signal(): AbortSignal {
    this.stopper ??= new AbortController();
    if (this.reasonToStop) this.stopper.abort(this.reasonToStop);
    return this.stopper.signal;
  }

  /** Whether further work should go through `inTurn`. */
  get needsTurn(): boolean {
    return this.spentThisTurn >= BYTES_PER_TURN;
  }

  /** It never throws: the refusal is met at the next step, or in place of the answer. */
  spend(way: keyof ByteLimits, bytes: number): void {
    this.spentThisTurn += bytes;
    this.spent[way] += bytes;
    if (this.heldBytes >= LARGE_BYTES) this.takeRoom();
    if (this.spent[way] > this.limits[way] && !this.refusal) this.stop(this.overdraft(way));
  }

  /** Spends on what is about to be loaded, once there is room for it. */
  async reserve(bytes: number): Promise<void> {
    await this.inTurn(() => this.spend('load', bytes), bytes);
    if (this.refusal) throw this.refusal;
  }

  /** Reserves only while it loads, since what is kept of the value is counted later. */
  async borrow<Value>(bytes: number, load: () => Promise<Value>): Promise<Value> {
    await this.reserve(bytes);
    try {
      return await load();
    } finally {
      this.spent.load -= bytes;
      if (this.heldBytes + bytes >= LARGE_BYTES) this.takeRoom();
    }
  }

  /** Does the request's heavy steps one at a time. Never call it inside the database's gate. */
  inTurn<Value>(step: () => Value | Promise<Value>, moreBytes = 0): Promise<Value> {
    return this.lines.join('steps', async () => {
      if (this.spentThisTurn + moreBytes >= BYTES_PER_TURN && !this.reasonToStop) {
        await this.room.nextTurn();
        this.spentThisTurn = 0;
      }
      const deadline = Date.now() + MAX_ROOM_WAIT_MILLISECONDS;
      while (!this.reasonToStop && !this.hasRoomFor(moreBytes)) {
        if (Date.now() > deadline && !this.hasMutated) this.stop(serverIsBusy());
        else await sleep(ROOM_PAUSE_MILLISECONDS);
      }
      if (this.reasonToStop) throw this.reasonToStop;
      return step();
    });
  }

  /** From now on the request holds only its answer. */
  answer(bytes = this.refusal ? 0 : this.spent.send): void {
    if (this.stage !== 'building') return;
    this.stage = 'answered';
    this.room.answer(this, bytes);
  }

  /** Starts afresh, for the next answer of a subscription. */
  renew(): void {
    if (this.stage !== 'answered') return;
    this.room.leave(this);
    this.stage = 'building';
    this.refusal = null;
    this.stopper = null;
    this.spent = { decode: 0, load: 0, send: 0 };
  }

  /** The answer has gone out, or the caller has left. */
  close(): void {
    this.room.leave(this);
    this.stage = 'closed';
    this.stopper?.abort(CALLER_LEFT);
  }

  private get heldBytes(): number {
    return this.spent.load + this.spent.send;
  }

  private takeRoom(): void {
    if (this.stage === 'building') this.room.hold(this, this.heldBytes);
  }

  private hasRoomFor(moreBytes: number): boolean {
    if (this.heldBytes + moreBytes < LARGE_BYTES) return true;
    this.takeRoom();
    return this.room.admits(this);
  }

  private overdraft(way: keyof ByteLimits): DomainError {
    const message =
      `The request would ${way} more than the limit of ${this.limits[way] / MIB} MiB. ` +
      'Ask for fewer fields or ticks, set a smaller "first", or split it up. ' +
      (this.hasMutated
        ? 'The mutations that had begun have taken effect.'
        : 'REST gives replays, transcripts and other files of any size.');
    return new DomainError('TOO_MUCH_DATA', message, [{ path: '', message }]);
  }

  private stop(refusal: DomainError): void {
    this.refusal = refusal;
    this.stopper?.abort(refusal);
  }
}

function serverIsBusy(): DomainError {
  const message = 'The server is busy with other large answers. Try again, or ask for less.';
  return new TryLater('RATE_LIMITED', message, RETRY_SECONDS);
}

/** Outside a request, as in a command, nothing is limited or shared. */
export function budgetOf({ budget }: { budget?: RequestBudget }): RequestBudget {
  return budget ?? new RequestBudget(NO_LIMITS, () => undefined, new Room());
}
