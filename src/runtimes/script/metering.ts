import type { AnyNode, ForStatement, Function as FunctionNode } from 'acorn';
import type { Arithmetic } from './arithmetic.ts';
import { BUILT_IN, costOf, costOfPass, libraryNamesIn, STEP_COST } from './costs.ts';
import { MAX_DEPTH } from './meter.ts';

/** Puts text before and after a stretch of the script. */
export type Wrap = (stretch: { start: number; end: number }, before: string, after: string) => void;

/** What a stretch of code does when it runs, not counting the loops and functions in it, which pay for themselves. */
interface Bill {
  cost: number;
  /** It calls something, so `work` may have grown. */
  calls: boolean;
  /** It may take any amount of memory for its fuel. */
  isOpenEnded: boolean;
  /** Some dear part of it pays for itself, so `cost` is not the whole. */
  isPartial: boolean;
}

const emptyBill = (): Bill => ({ cost: 0, calls: false, isOpenEnded: false, isPartial: false });

type Loop = Extract<AnyNode, { type: `${'For' | 'ForIn' | 'ForOf' | 'While' | 'DoWhile'}Statement` }>;

/** A statement that costs less is paid for by what holds it, whether it runs or not. */
const PAYS_ITSELF = 8;
const IMPLICIT_CALL_DEPTH = 4;
const CALLS = new Set(['CallExpression', 'NewExpression', 'TaggedTemplateExpression']);
const LISTS = new Set(['Program', 'BlockStatement', 'StaticBlock', 'SwitchCase']);

export const isFunction = (node: AnyNode): node is AnyNode & FunctionNode =>
  /Function(Expression|Declaration)$/.test(node.type);
const isLoop = (node: AnyNode): node is Loop => /^(For|While|DoWhile).*Statement$/.test(node.type);

/** Writes the counters of fuel and depth into a script. They are variables there, which is much faster than fields. */
export class Metering {
  private readonly libraryNames: ReadonlySet<string>;
  private readonly bills = new Map<AnyNode, Bill>();
  /** Functions that may recurse. The rest need no depth counter. */
  private readonly callers = new Set<AnyNode>();

  /** `meter` is the variable that holds the `Meter`, and starts the names of the counters. */
  constructor(
    private readonly meter: string,
    program: AnyNode,
    private readonly wrap: Wrap,
    private readonly arithmetic: Arithmetic,
  ) {
    this.libraryNames = libraryNamesIn(program);
  }

  /** Declares the counters, and hands them to the meter. A `let` would be checked at each use for having been set. */
  prologue(): string {
    return `const $Work = $.work; var $Fuel = 0, $Depth = 0, $Chain = 0, $ChainAt = 0;
      const $Link = (value, chain) => { $Chain = chain + 1; $ChainAt = $Fuel; return value; };
      $.connect((more, most) => { $Fuel = $Fuel < 0 ? more : $Fuel + more > most ? most : $Fuel + more; }, () => { $Depth = 0; });`
      .replaceAll('$', () => this.meter)
      .replace(/\s+/g, ' ');
  }

  /** Takes each node after its children. */
  visit(node: AnyNode, ancestors: readonly AnyNode[]): void {
    const parent = ancestors.at(-2);
    if (parent === undefined) return;
    let bill = this.billOf(node);
    if (isFunction(node) || isLoop(node)) {
      if (isFunction(node)) this.meterFunction(node, parent, bill);
      else this.meterLoop(node, bill);
      bill = emptyBill();
    } else if (node.type === 'SpreadElement') {
      bill.calls = true;
    } else if (this.arithmetic.mathCalledBy(node) !== undefined) {
      bill.calls ||= !this.arithmetic.isOperator(node);
    } else if (CALLS.has(node.type) || (node.type === 'YieldExpression' && node.delegate)) {
      bill.calls = true;
      this.noteCall(node, ancestors);
    }
    const ownCost = costOf(node, this.libraryNames);
    bill.cost += ownCost;
    bill.isOpenEnded ||= ownCost >= BUILT_IN;
    const charge = `${this.meter}Fuel-=${Math.ceil(bill.cost)};${this.memoryCheck(bill)}`;
    const isPaid = bill.cost >= PAYS_ITSELF && this.pay(node, parent, charge);
    // What starts a loop runs once, so it is not part of each pass.
    const startsLoop = isLoop(parent) && node === ('init' in parent ? parent.init : 'right' in parent && parent.right);
    const outer = this.billOf(startsLoop ? (ancestors.at(-3) as AnyNode) : parent);
    outer.cost += isPaid ? 0 : bill.cost;
    outer.isPartial ||= bill.isPartial || isPaid;
    outer.calls ||= bill.calls;
    outer.isOpenEnded ||= bill.isOpenEnded && !isPaid;
    this.bills.delete(node);
  }

  private billOf(node: AnyNode): Bill {
    const bill = this.bills.get(node) ?? emptyBill();
    this.bills.set(node, bill);
    return bill;
  }

  /** Whether `node` is a place where a charge can stand, and now has it. */
  private pay(node: AnyNode, parent: AnyNode, charge: string): boolean {
    if (isFunction(parent) || isLoop(parent) || parent.type === 'LabeledStatement') return false;
    if (node.type === 'CatchClause') this.wrap(inside(node.body), charge, '');
    else if (node.type === 'BlockStatement') this.wrap(inside(node), charge, '');
    else if (node.type === 'SwitchCase' && node.consequent[0]) this.wrap(node.consequent[0], charge, '');
    else if (!/(Statement|Declaration)$/.test(node.type)) return false;
    else if (LISTS.has(parent.type)) this.wrap(node, charge, '');
    else this.wrap(node, `{${charge}`, '}');
    return true;
  }

  private burn(bill: Bill, least: number): string {
    return `if(${this.runsDry(`${Math.round(least + bill.cost)}`, bill)})${this.outOfFuel};${this.memoryCheck(bill)}`;
  }

  private runsDry(cost: string, { calls }: Bill): string {
    return `(${this.meter}Fuel-=${cost})<${calls ? `${this.meter}Work.done` : 0}`;
  }

  private get outOfFuel(): string {
    return `${this.meter}.outOfFuel(new ${this.meter}.Site())`;
  }

  private memoryCheck({ isOpenEnded }: Bill): string {
    return isOpenEnded ? `${this.meter}.checkMemory();` : '';
  }

  private meterLoop(loop: Loop, bill: Bill): void {
    const bound = bill.isOpenEnded || bill.isPartial ? undefined : this.arithmetic.boundOf(loop);
    if (bound === undefined) this.wrap(loop.body, `{${this.burn(bill, costOfPass(loop))}`, '}');
    else this.payAhead(loop as ForStatement, bound, bill);
  }

  /** A check on each pass would take as long as the sum that such a loop is there for, and so would a call. */
  private payAhead(loop: ForStatement, bound: string, bill: Bill): void {
    const isSmall = `typeof ${bound}=="number"&&(${bound}&65535)===${bound}`;
    const cost = `(${isSmall}?${bound}:${this.meter}.passes(${bound}))*${Math.round(costOfPass(loop) + bill.cost)}`;
    this.wrap(loop.init as AnyNode, '', `,${this.meter}Paid=${this.runsDry(cost, bill)}&&${this.outOfFuel}`);
  }

  private noteCall(node: AnyNode, ancestors: readonly AnyNode[]): void {
    const caller = ancestors.findLast(isFunction);
    if (caller?.generator === (node.type === 'YieldExpression')) this.callers.add(caller);
    if (node.type === 'YieldExpression' && node.argument)
      this.wrap(node.argument, ` ${this.meter}Link(`, `,${this.meter}Place)`);
  }

  private meterFunction(node: AnyNode & FunctionNode, holder: AnyNode, bill: Bill): void {
    const { meter } = this;
    const depth = isCalledImplicitly(holder) ? IMPLICIT_CALL_DEPTH : Number(this.callers.has(node));
    let [before, after] = [this.burn(bill, STEP_COST), ''];
    if (depth > 0 && node.generator) {
      // A generator may be dropped half-way and never give depth back, so it knows its own place in its chain of
      // `yield*`. It has been delegated to if no fuel has been burnt since.
      const place = `const ${meter}Place=${meter}ChainAt===${meter}Fuel?${meter}Chain:1;`;
      before = `${place}${before}if(${meter}Depth+${meter}Place>${MAX_DEPTH})${meter}.tooDeep(new ${meter}.Site());`;
    } else if (depth > 0) {
      before += `if((${meter}Depth+=${depth})>${MAX_DEPTH})${meter}.tooDeep(new ${meter}.Site());try{`;
      after = `}finally{${meter}Depth-=${depth}}`;
    }
    if (node.body.type === 'BlockStatement') this.wrap(inside(node.body), before, after);
    else this.wrap(node.body, `{${before}return `, `${after}}`);
  }
}

function inside({ start, end }: AnyNode): { start: number; end: number } {
  return { start: start + 1, end: end - 1 };
}

/** Getters, setters and conversions are entered without a call, and through far larger native frames. */
function isCalledImplicitly(holder: AnyNode): boolean {
  if (holder.type !== 'MethodDefinition' && holder.type !== 'Property') return false;
  return (
    holder.kind === 'get' ||
    holder.kind === 'set' ||
    (holder.key.type === 'Identifier' && /^(valueOf|toString|toJSON)$/.test(holder.key.name))
  );
}
