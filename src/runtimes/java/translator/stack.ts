import { Damage } from '../classes/bytes.ts';
import { type Kind, widthOf } from '../classes/descriptors.ts';

/** How freely an expression can be moved: past anything, past all but a store to a variable, or past nothing. */
export const Motion = { free: 0, local: 1, none: 2 } as const;
export type Motion = (typeof Motion)[keyof typeof Motion];

/** An entry of the JVM's stack, as JavaScript that has not run yet. `code` needs no brackets round it. */
export interface Value {
  readonly kind: Kind;
  readonly code: string;
  readonly motion: Motion;
  /** For 0 or 1: the same as a boolean. */
  readonly test?: string;
  /** For the result of a comparison: what was compared, and the result if that is NaN. */
  readonly compared?: readonly [string, string, number];
}

/** A longer expression is broken up, so that no parser's stack is at risk. */
const LONGEST_EXPRESSION = 600;
const DEEPEST_STACK = 1000;

/** Whether it costs nothing to evaluate twice. */
export const isAtom = ({ code }: Value): boolean => /^[\w.]+$/.test(code) && !/^\D.*\./.test(code);
/** What to assign. V8 boxes a variable's fractions at every join of two ways, unless it knows that all are numbers. */
export const assigned = ({ kind, code }: Value): string => (kind === 'D' || kind === 'F' ? `+${code}` : code);
export const testOf = (value: Value): string => value.test ?? `${value.code}!==0`;

/** Booleans are 0 and 1 within a method, and true and false between methods. */
export function passed(value: Value, descriptor: string | undefined): Value {
  return descriptor === 'Z' ? { ...value, code: `(${testOf(value)})` } : value;
}

/**
 * Turns the stack machine's steps into expressions and statements. Expressions wait on the stack, and those that cannot
 * move past a statement are saved in variables before it. Kinds are checked, so a reference never serves as a number.
 */
export class Stack {
  /** The variables in use, with their first values. */
  readonly variables = new Map<string, string>();
  /** A comment that names the method and source line. It starts each statement. */
  place = '';
  private values: Value[] = [];
  private statements = '';
  private temporaries = 0;

  get top(): Value | undefined {
    return this.values.at(-1);
  }

  get holdsOnlyThis(): boolean {
    return this.values.length === 1 && this.top?.code === 'this';
  }

  variable(name: string, kind: Kind): Value {
    if (!this.variables.has(name)) this.variables.set(name, kind === 'A' ? 'null' : '0');
    return { kind, code: name, motion: Motion.local };
  }

  /** Starts a block, which finds its stack in variables named by depth and kind. */
  open(kinds: string): void {
    this.values = [...kinds].map((kind, depth) => this.variable(`s${depth}${kind}`, kind as Kind));
    this.statements = '';
  }

  /** Ends a block. Gives its code, the kinds that it leaves, and `choice` in a form to evaluate after that code. */
  close(choice: string, isGuarded: boolean): { code: string; kinds: string; choice: string } {
    const isMoved = ({ code, kind }: Value, depth: number): boolean => code !== `s${depth}${kind}`;
    const moves = this.values.filter(isMoved).length;
    let saved = choice;
    if (moves > 1 || choice !== '') this.settle(Motion.free, isMoved);
    if (choice !== '' && (isGuarded || moves > 0)) {
      saved = this.temporary();
      this.write(`${saved}=${choice}`);
    }
    for (const [depth, value] of this.values.entries())
      if (isMoved(value, depth))
        this.write(`${this.variable(`s${depth}${value.kind}`, value.kind).code}=${assigned(value)}`);
    return { code: this.statements, kinds: this.values.map(({ kind }) => kind).join(''), choice: saved };
  }

  /** Called before each instruction. */
  step(): void {
    if (this.values.length === 0) this.temporaries = 0;
    if ((this.top?.code.length ?? 0) > LONGEST_EXPRESSION) this.settle(Motion.free);
  }

  push(value: Value): void {
    if (this.values.push(value) > DEEPEST_STACK) throw new Damage("a method's stack overflows");
  }

  pop(kind: string): Value {
    const value = this.values.pop();
    if (value?.kind !== kind) throw new Damage('an instruction is given the wrong kind of value');
    return value;
  }

  /** In the order in which they were pushed. */
  popAll(kinds: string): Value[] {
    return [...kinds]
      .reverse()
      .map((kind) => this.pop(kind))
      .reverse();
  }

  popSlots(count: number): Value[] {
    const values: Value[] = [];
    for (let left = count; left > 0; left -= widthOf((values[0] as Value).kind)) {
      values.unshift(this.pop(left > 1 || widthOf(this.top?.kind ?? 'I') === 1 ? (this.top?.kind ?? '') : ''));
    }
    return values;
  }

  /** Runs `code` now, after all that waits on the stack and could be affected. */
  run(code: string, storesLocal = false): void {
    this.settle(storesLocal ? Motion.free : Motion.local);
    this.write(code);
  }

  /** Saves in variables the waiting values that cannot move as freely as `motion`. */
  settle(motion: Motion, applies: (value: Value, depth: number) => boolean = () => true): void {
    this.values = this.values.map((value, depth) => {
      if (value.motion <= motion || !applies(value, depth)) return value;
      const code = this.temporary();
      this.write(`${code}=${value.code}`);
      return { kind: value.kind, code, motion: Motion.free };
    });
  }

  /** For using values twice or out of order within one expression: assignments, each with its comma, and atoms. */
  named(values: readonly Value[]): [string, ...string[]] {
    let assignments = '';
    const atoms = values.map((value) => {
      if (isAtom(value)) return value.code;
      const name = this.temporary();
      assignments += `${name}=${value.code},`;
      return name;
    });
    return [assignments, ...atoms];
  }

  temporary(): string {
    return this.variable(`t${this.temporaries++}`, 'I').code;
  }

  private write(code: string): void {
    this.statements += `\n${this.place}${code};`;
  }
}
