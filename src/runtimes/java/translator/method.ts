import { Damage } from '../classes/bytes.ts';
import { Access, type Code, has } from '../classes/class-file.ts';
import { kindOf, signatureOf, widthOf } from '../classes/descriptors.ts';
import type { Instruction, Relation } from '../classes/instructions.ts';
import { libraryType } from '../vm/type.ts';
import { ownMethodsOf, takesMemory } from './call-graph.ts';
import { Expressions, hasInitialiser, initialisation, localName } from './expressions.ts';
import type { OwnMethod } from './program.ts';
import { Motion, Stack, testOf } from './stack.ts';
import { Block, CAUGHT, type Exit, structured } from './structure.ts';
import type { Translation } from './translation.ts';

/** In units of fuel. The library adds the cost of what it does. */
const COSTS: Partial<Record<Instruction['op'], number>> = {
  load: 0,
  store: 0,
  constant: 0,
  arrayLoad: 0.5,
  arrayStore: 0.5,
  invoke: 2,
  dynamic: 30,
  new: 12,
};
const OPERATION = 0.25;
/** Handlers and subroutines can multiply the ways between blocks far beyond the code's length. */
const MOST_EDGES = 200_000;
const OPPOSITES = { '<': '>=', '>=': '<', '>': '<=', '<=': '>' } as const;

/** Finds the comments that `translateMethod` leaves: a method's `id`, and a source line or 0. */
export const PLACE = /\/\*(\d+):(\d+)\*\//g;

/** A method's parameters and body, as JavaScript. */
export function translateMethod(translation: Translation, method: OwnMethod, code: Code): [string, string] {
  const isStatic = has(method, Access.static);
  const keepsThis = !isStatic && !code.instructions.some((one) => one.op === 'store' && one.slot === 0);
  const stack = new Stack();
  stack.variable(CAUGHT, 'A');
  if (!isStatic && !keepsThis) stack.variables.set(localName('A', 0), 'this');
  const entry = new Flow(
    translation,
    method,
    code,
    stack,
    new Expressions(translation, method, stack, keepsThis),
  ).translate();

  let before = `/*${method.id}:${code.lines.get(0) ?? 0}*/`;
  let slot = isStatic ? 0 : 1;
  const parameters = signatureOf(method.descriptor).parameters.map((descriptor) => {
    const name = localName(kindOf(descriptor), slot);
    slot += widthOf(kindOf(descriptor));
    stack.variables.delete(name);
    if (descriptor === 'Z') before += `${name}=${name}?1:0;`;
    const isStored = code.instructions.some((one) => one.op === 'store' && localName(one.kind, one.slot) === name);
    if (isStored && (descriptor === 'D' || descriptor === 'F')) before += `${name}=+${name};`;
    return name;
  });
  before += `let ${[...stack.variables].map(([name, first]) => (name.startsWith('t') ? name : `${name}=${first}`))};`;
  if (isStatic && method.name !== '<clinit>' && hasInitialiser(method.owner))
    before += `${initialisation(method.owner)};`;
  const callsOut = (one: Instruction): boolean =>
    one.op === 'invoke' && translation.program.callee(one.how, one.method).is !== 'library';
  const body = structured(entry, code.instructions.some(callsOut));
  const counted = `if(++S.depth>MAX_DEPTH)tooDeep();try{${body}}finally{S.depth--}`;
  return [parameters.join(), before + (method.countsDepth ? counted : body)];
}

/** Cuts a method into blocks, and translates those that can be reached. */
class Flow {
  private readonly indices = new Map<number, number>();
  private readonly starts = new Set<number>();
  private readonly lines: number[] = [];
  /** Where each `jsr` goes on. A `ret` may lead to any of them. */
  private readonly returns: number[] = [];
  private readonly blocks = new Map<number, Block>();
  /** The kinds that each block finds on the stack. */
  private readonly stacks = new Map<Block, string>();
  private edges = 0;

  constructor(
    private readonly translation: Translation,
    private readonly method: OwnMethod,
    private readonly code: Code,
    private readonly stack: Stack,
    private readonly expressions: Expressions,
  ) {
    for (const [index, instruction] of code.instructions.entries()) {
      this.indices.set(instruction.at, index);
      this.lines.push(code.lines.get(instruction.at) ?? this.lines.at(-1) ?? 0);
      if ('target' in instruction) this.starts.add(instruction.target);
      if (instruction.op === 'switch') for (const target of instruction.targets) this.starts.add(target);
      if (instruction.op === 'jsr') this.returns.push(this.after(index));
    }
    for (const { start, end, target } of code.handlers) this.starts.add(start).add(end).add(target);
  }

  translate(): Block {
    const entry = this.blockAt(0, '');
    for (const [at, block] of this.blocks) this.fill(block, at);
    return entry;
  }

  private after(index: number): number {
    return this.code.instructions[index + 1]?.at ?? -1;
  }

  private blockAt(at: number, kinds: string): Block {
    if (!this.indices.has(at)) throw new Damage('a jump leads to no instruction');
    const block = this.blocks.get(at) ?? new Block();
    if ((this.stacks.get(block) ?? kinds) !== kinds) throw new Damage('two ways to an instruction disagree');
    this.blocks.set(at, block);
    this.stacks.set(block, kinds);
    this.countEdges(1);
    return block;
  }

  private countEdges(count: number): void {
    this.edges += count;
    if (this.edges > MOST_EDGES) throw new Damage('a method is too tangled');
  }

  private fill(block: Block, start: number): void {
    const { stack, code } = this;
    this.countEdges(code.handlers.length / 20);
    block.catches = code.handlers
      .filter((handler) => handler.start <= start && start < handler.end)
      .map(({ type, target }) => {
        return { marker: type && this.translation.program.type(type).marker, to: this.blockAt(target, 'A') };
      });
    const { supertypes } = libraryType('java.lang.NullPointerException');
    this.expressions.expectsNull = block.catches.some(({ marker }) =>
      [...supertypes].some((one) => one.marker === marker),
    );
    stack.open(this.stacks.get(block) as string);
    let exit: Exit | undefined;
    for (let index = this.indices.get(start) as number; exit === undefined; index++) {
      const instruction = code.instructions[index] as Instruction;
      const next = this.after(index);
      // Without the space, a division before it would start another kind of comment.
      stack.place = ` /*${this.method.id}:${this.lines[index]}*/`;
      block.place ||= stack.place;
      stack.step();
      block.cost += COSTS[instruction.op] ?? OPERATION;
      block.takesMemory ||= takesMemory(this.translation.program, instruction);
      exit = this.step(block, instruction, next);
      if (exit === undefined && (next < 0 || this.starts.has(next))) exit = this.jump(block, next);
    }
    block.exit = exit;
  }

  /** Gives the block's exit, if this instruction is it. */
  private step(block: Block, instruction: Instruction, next: number): Exit | undefined {
    const { stack } = this;
    switch (instruction.op) {
      case 'goto':
        return this.jump(block, instruction.target);
      case 'jsr':
        stack.push({ kind: 'A', code: `(${next})`, motion: Motion.free });
        return this.jump(block, instruction.target);
      case 'ret':
        return this.choose(
          block,
          this.expressions.local('A', instruction.slot).code,
          this.returns.slice(0, -1),
          this.returns,
        );
      case 'switch':
        return this.choose(block, stack.pop('I').code, instruction.keys, instruction.targets);
      case 'if': {
        const { kinds, choice } = this.close(block, this.condition(instruction.operands, instruction.relation));
        return {
          is: 'branch',
          test: choice,
          to: this.blockAt(instruction.target, kinds),
          otherwise: this.blockAt(next, kinds),
        };
      }
      case 'return':
      case 'throw':
        stack.run(instruction.op === 'throw' ? `throw nonNull(${stack.pop('A').code})` : `return ${this.result()}`);
        this.close(block, '');
        return { is: 'end' };
      default:
        if (this.startsAgain(block, instruction, next)) {
          stack.pop('A');
          return this.jump(block, 0);
        }
        this.expressions.translate(instruction);
        return undefined;
    }
  }

  /** Beginners write `run() { …; execute(); run(); }`, for which a JVM's stack is deep enough and ours is not. */
  private startsAgain(block: Block, instruction: Instruction, next: number): boolean {
    const { method, code } = this;
    if (instruction.op !== 'invoke' || !method.blocks || method.descriptor !== '()V') return false;
    const callee = this.translation.program.callee(instruction.how, instruction.method);
    const [only, another] = ownMethodsOf(callee);
    const isLast = code.instructions[this.indices.get(next) ?? -1]?.op === 'return' && block.catches.length === 0;
    return (
      isLast && only === method && another === undefined && instruction.how !== 'static' && this.stack.holdsOnlyThis
    );
  }

  private result(): string {
    const { result } = signatureOf(this.method.descriptor);
    if (result === 'V') return '';
    const value = this.stack.pop(kindOf(result));
    return result === 'Z' ? testOf(value) : value.code;
  }

  private close(block: Block, choice: string): { kinds: string; choice: string } {
    const closed = this.stack.close(choice && this.stack.place + choice, block.catches.length > 0);
    block.code = closed.code;
    return closed;
  }

  private jump(block: Block, target: number): Exit {
    return { is: 'jump', to: this.blockAt(target, this.close(block, '').kinds) };
  }

  private choose(block: Block, value: string, keys: readonly number[], targets: readonly number[]): Exit {
    const { kinds, choice } = this.close(block, value);
    const otherwise = this.blockAt(targets.at(-1) ?? -1, kinds);
    const cases = new Map<Block, number[]>();
    for (const [index, key] of keys.entries()) {
      const to = this.blockAt(targets[index] as number, kinds);
      if (to !== otherwise && cases.get(to)?.push(key) === undefined) cases.set(to, [key]);
    }
    return { is: 'switch', value: choice, cases, otherwise };
  }

  /** A comparison and the branch on its result become one test. */
  private condition(operands: string, relation: Relation): string {
    const [first, second] = this.stack.popAll(operands);
    if (first === undefined || second !== undefined) return `${first?.code}${relation}${second?.code}`;
    if (first.compared === undefined) {
      if (first.test === undefined || relation in OPPOSITES)
        return `${first.code}${relation}${operands === 'A' ? 'null' : 0}`;
      return relation === '!==' ? first.test : `!(${first.test})`;
    }
    const [a, b, ifNaN] = first.compared;
    const holdsForNaN = relation.startsWith(ifNaN < 0 ? '<' : '>') && ifNaN !== 0;
    return holdsForNaN ? `!(${a}${OPPOSITES[relation as keyof typeof OPPOSITES]}${b})` : `${a}${relation}${b}`;
  }
}
