/** Taking a stack costs as much as several turns, so only a tank's first calls get one, until it has made the mistake. */
const CALLS_WITH_STACKS = 20;

/** Remembers the blocking call that has been made and not yet run: forgetting `yield*` is the commonest mistake. */
export class CallWatch {
  /** The method's name. */
  pending: string | null = null;
  /** Made where the call was, if stacks are being taken. */
  site: Error | null = null;
  private argument: unknown = undefined;
  private stacksLeft: number;

  constructor(codeMarksUnrunCalls: boolean) {
    this.stacksLeft = codeMarksUnrunCalls ? 0 : CALLS_WITH_STACKS;
  }

  begin(method: string, argument: unknown): void {
    this.pending = method;
    this.argument = argument;
    this.site = null;
    if (this.stacksLeft === 0) return;
    this.stacksLeft--;
    this.site = new Error(method);
  }

  /** What to tell the author of the pending call. */
  complaint(): string {
    if (this.site === null) this.stacksLeft = Number.POSITIVE_INFINITY;
    const { argument } = this;
    const shown = typeof argument === 'number' ? Math.round(argument * 100) / 100 : argument === undefined ? '' : '…';
    return neverRun(`${this.pending}(${shown})`, 'this.');
  }
}

export function neverRun(call: string, receiver = ''): string {
  return `${call} was called but never run. Write \`yield* ${receiver}${call}\`, in a method marked with \`*\`.`;
}
