/**
 * How a bot misbehaved. After `handler` (an event handler threw) the bot plays on; the others disable its tank for the
 * round: `exception` (its constructor, `run` or a condition threw), `yield` (a blocking call was not run with
 * `yield*`) and `flood` (too many messages in a turn).
 */
export type FaultKind = 'handler' | 'exception' | 'yield' | 'flood';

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

/** Thrown through a bot's code to stop it. Catching it does not help: the cockpit remembers it. */
export class Foul extends Error {
  readonly kind: FaultKind;

  constructor(kind: FaultKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

const LONGEST_MESSAGE = 300;

/** A thrown value as text. It may be anything, even an object that throws when asked. */
export function describeThrown(thrown: unknown): string {
  try {
    const text = String(thrown);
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
