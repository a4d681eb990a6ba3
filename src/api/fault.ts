/**
 * How a bot misbehaved.
 *
 * - It plays on after `handler` (an event handler threw) and `chatter` (it printed or announced too much).
 * - Its tank is disabled for the round after `exception` (its module, constructor, `run` or a condition threw), `yield`
 *   (a blocking call was not run), `flood` (too many messages), `fuel` (too much work) and `depth` (too deep a recursion).
 * - Its tank is disabled for the whole battle after `memory` (it took too much) and `hang` (a built-in took too long).
 */
export type FaultKind = 'handler' | 'chatter' | 'exception' | 'yield' | 'flood' | 'fuel' | 'depth' | 'memory' | 'hang';

/** A bot's misbehaviour, which is part of a battle's result. */
export interface Fault {
  /** The tank's name. */
  readonly bot: string;
  readonly kind: FaultKind;
  /** From 1. */
  readonly round: number;
  readonly turn: number;
  /** What happened, where, and what to do. */
  readonly message: string;
}

/** A broken rule that disables a tank. The bot never gets hold of it. */
export interface Foul {
  readonly kind: FaultKind;
  readonly message: string;
  /** Made where the rule was broken, for its stack. */
  readonly site: Error | null;
}

const LONGEST_MESSAGE = 300;
/** V8's words for both `yield* this.setAhead(1)` and `yield* this.ahaed(1)`. */
const NOT_ITERABLE = /yield\* .* is not iterable.*/;

/** A thrown value as text. It may be anything, even an object that throws when asked. */
export function describeThrown(thrown: unknown): string {
  try {
    const text = String(thrown).replace(
      NOT_ITERABLE,
      'The call after `yield*` does not exist in this class, or takes no turn.',
    );
    return text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE)}…` : text;
  } catch {
    return 'a value that has no text';
  }
}

const OWN_FOLDER = import.meta.url.replace(/^file:\/\//, '').replace(/[^/]*$/, '');

/** The `file:line:column` in a bot's own code where `thrown` was made, if its stack shows one. */
export function locateInStack(thrown: unknown): string | undefined {
  if (!(thrown instanceof Error) || typeof thrown.stack !== 'string') return undefined;
  const frames = thrown.stack.split('\n').filter((line) => /^\s+at |@/.test(line) && !line.includes(OWN_FOLDER));
  return frames.map((line) => /([^/\\( @]+:\d+:\d+)\)?$/.exec(line)?.[1]).find((place) => place !== undefined);
}
