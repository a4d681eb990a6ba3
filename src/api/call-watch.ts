import { Foul } from './fault.ts';

/** Taking a stack costs as much as several turns, so only a tank's first calls get one, until it has made the mistake. */
const CALLS_WITH_STACKS = 50;

/** Remembers the blocking call that has been made and not yet run: forgetting `yield*` is the commonest mistake. */
export class CallWatch {
  /** The method's name. */
  pending: string | null = null;
  private argument: unknown;
  private site: Error | undefined;
  private stacksLeft = CALLS_WITH_STACKS;

  begin(method: string, argument: unknown): void {
    this.pending = method;
    this.argument = argument;
    this.site = undefined;
    if (this.stacksLeft === 0) return;
    this.stacksLeft--;
    this.site = new Error(method);
  }

  /** The complaint about the pending call. Its cause, if any, was made where the call was. */
  foul(): Foul {
    this.stacksLeft = Number.POSITIVE_INFINITY;
    const { argument } = this;
    const shown = typeof argument === 'number' ? Math.round(argument * 100) / 100 : argument === undefined ? '' : '…';
    const call = `${this.pending}(${shown})`;
    const foul = new Foul(
      'yield',
      `${call} was called but never run. Write \`yield* this.${call}\`, in a method marked with \`*\`.`,
    );
    foul.cause = this.site ?? null;
    return foul;
  }
}
