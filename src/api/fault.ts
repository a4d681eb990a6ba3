/**
 * How a bot misbehaved.
 *
 * - It plays on after `handler` (an event handler threw, or a method is misnamed), `slip` (a call got a wrong argument)
 *   and `chatter` (it printed or announced too much).
 * - Its tank is disabled for the round after `exception` (its module, constructor, `run` or a condition threw), `yield`
 *   (a blocking call was not run), `flood` (too many messages), `fuel` (too much work) and `depth` (too deep a recursion).
 * - Its tank is disabled for the whole battle after `memory` (it took too much) and `hang` (a built-in took too long).
 */
export type FaultKind =
  'handler' | 'slip' | 'chatter' | 'exception' | 'yield' | 'flood' | 'fuel' | 'depth' | 'memory' | 'hang';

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
  /** The `file:line:column` of each call in the bot's own files, innermost first, where that is known. */
  readonly stack?: readonly string[];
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

/** The frames that an error keeps. Node's ten would cut a bot's stack short. */
export const STACK_FRAMES = 100;

/** For playing in a process that is not ours, whose own limit must come back. */
export function withWholeStacks<Result>(play: () => Result): Result {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = Math.max(limit, STACK_FRAMES);
  try {
    return play();
  } finally {
    Error.stackTraceLimit = limit;
  }
}

const OWN_FOLDER = import.meta.url.replace(/^file:\/\//, '').replace(/[^/]*$/, '');

/** The `file:line:column` of each frame of a bot's own code in the stack of `thrown`, innermost first. */
export function locateInStack(thrown: unknown): string[] {
  if (!(thrown instanceof Error) || typeof thrown.stack !== 'string') return [];
  // What lies below the controller is the program that plays the battle.
  const [above = ''] = thrown.stack.split(/^\s+at RobotController\./m);
  const frames = above.split('\n').filter((line) => /^\s+at |@/.test(line) && !line.includes(OWN_FOLDER));
  const own = frames.filter((line) => !/node_modules|node:internal/.test(line));
  return own.flatMap((line) => /([^/\\( @]+:\d+:\d+)\)?$/.exec(line)?.[1] ?? []);
}
