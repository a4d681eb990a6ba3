import { Access, has } from '../classes/class-file.ts';
import type { Constant, Dynamic, Reference } from '../classes/constants.ts';
import { type Kind, kindOf, signatureOf } from '../classes/descriptors.ts';
import type { Instruction, Invocation } from '../classes/instructions.ts';
import { long } from '../vm/longs.ts';
import { classObject, OBJECT } from '../vm/object.ts';
import { libraryType, type Type } from '../vm/type.ts';
import { ownMethodsOf } from './call-graph.ts';
import type { Constants } from './constants.ts';
import { dynamicCall } from './dynamic-calls.ts';
import { blockingKey, fieldKey, speltMember } from './names.ts';
import { COMPARISONS, COMPUTATIONS, SHUFFLES } from './operations.ts';
import type { Callee, OwnClass, OwnMethod, Program } from './program.ts';
import { assigned, isAtom, Motion, passed, type Stack, type Value } from './stack.ts';
import { missing, type Translation } from './translation.ts';

/** The instructions that neither jump nor end the method. */
export type Straight = Exclude<Instruction, { op: 'if' | 'goto' | 'jsr' | 'ret' | 'switch' | 'return' | 'throw' }>;

const LONGEST_LITERAL = 12;

export const hasInitialiser = (own: OwnClass | undefined): boolean =>
  own !== undefined && (own.methods.has('<clinit>;()V') || hasInitialiser(own.parent));

/** An expression that initialises the class if that is due. */
export const initialisation = ({ id }: OwnClass): string => `S.c${id}===true||c${id}()`;

export const localName = (kind: Kind, slot: number): string => `${kind.toLowerCase()}${slot}`;

/** Translates the straight instructions of one method. `S` is the running tank's static fields. */
export class Expressions {
  /** Whether a `catch` round the instructions at hand would take a null pointer. */
  expectsNull = false;
  private readonly program: Program;
  private readonly constants: Constants;

  constructor(
    private readonly translation: Translation,
    private readonly method: OwnMethod,
    private readonly stack: Stack,
    /** The first local is `this` throughout. */
    private readonly keepsThis: boolean,
  ) {
    this.program = translation.program;
    this.constants = translation.constants;
  }

  translate(instruction: Straight): void {
    const { stack } = this;
    switch (instruction.op) {
      case 'constant':
        stack.push(this.constant(instruction.constant));
        break;
      case 'load':
        stack.push(this.local(instruction.kind, instruction.slot));
        break;
      case 'store':
        stack.run(
          `${this.local(instruction.kind, instruction.slot).code}=${assigned(stack.pop(instruction.kind))}`,
          true,
        );
        break;
      case 'increment': {
        const { code } = this.local('I', instruction.slot);
        stack.run(`${code}=${code}+${this.constants.literal(instruction.by)}|0`, true);
        break;
      }
      case 'arrayLoad':
        this.arrayLoad(instruction.element);
        break;
      case 'arrayStore':
        this.arrayStore(instruction.element);
        break;
      case 'plain':
        this.plain(instruction.name);
        break;
      case 'get':
        this.get(instruction.field, instruction.isStatic);
        break;
      case 'put':
        this.put(instruction.field, instruction.isStatic);
        break;
      case 'invoke':
        this.invoke(instruction.how, instruction.method);
        break;
      case 'dynamic':
        this.dynamic(instruction.site);
        break;
      case 'new':
        this.create(this.program.type(instruction.type));
        break;
      case 'newArray': {
        const lengths = stack.popAll('I'.repeat(instruction.dimensions)).map(({ code }) => code);
        this.effect('A', this.newArray(this.program.type(instruction.type), lengths));
        break;
      }
      default:
        this.check(instruction.op, this.program.type(instruction.type));
    }
  }

  local(kind: Kind, slot: number): Value {
    if (this.keepsThis && kind === 'A' && slot === 0) return { kind, code: 'this', motion: Motion.free };
    return this.stack.variable(localName(kind, slot), kind);
  }

  private constant(constant: Constant): Value {
    const { constants } = this;
    const free = (kind: Kind, code: string): Value => ({ kind, code, motion: Motion.free });
    switch (constant.is) {
      case 'I':
        return { ...free('I', constants.literal(constant.value)), test: String(constant.value !== 0) };
      case 'F':
      case 'D':
        return free(constant.is, constants.literal(constant.value));
      case 'J':
        return free('J', constants.literal(long(constant.value)));
      case 'string':
        return free('A', constants.nameOf(constant.value));
      case 'class':
        return free('A', constants.nameOf(classObject(this.program.type(constant.value))));
      default: {
        const kind = constant.is === 'dynamic' ? kindOf(constant.value.descriptor) : 'A';
        return { kind, code: missing(this.translation, 'a constant of java.lang.invoke'), motion: Motion.none };
      }
    }
  }

  private effect(kind: Kind, code: string): void {
    this.stack.push({ kind, code, motion: Motion.none });
  }

  private truth(test: string, motion: Motion = Motion.none): void {
    this.stack.push({ kind: 'I', code: `(${test}?1:0)`, test, motion });
  }

  /** Takes a result that comes from code that nothing has checked. An int can be an index, so it is made sure of. */
  private foreign(descriptor: string, code: string): void {
    if (descriptor === 'V') this.stack.run(code);
    else if (descriptor === 'Z') this.truth(`!!${code}`);
    else this.effect(kindOf(descriptor), kindOf(descriptor) === 'I' ? `(${code}|0)` : code);
  }

  private plain(name: string): void {
    const { stack } = this;
    const [computation, comparison, shuffle] = [COMPUTATIONS.get(name), COMPARISONS.get(name), SHUFFLES.get(name)];
    const operands = stack.popAll(computation?.takes ?? comparison?.[0].repeat(2) ?? '');
    const motion = Math.max(computation?.canThrow ? Motion.none : 0, ...operands.map((one) => one.motion)) as Motion;
    if (computation !== undefined) {
      const code = computation.code.replaceAll('#', () => (operands.shift() as Value).code);
      stack.push({ kind: computation.gives, code, motion });
    } else if (comparison !== undefined) {
      const [a = '', b = ''] = operands.map(({ code }) => code);
      stack.push({ kind: 'I', code: `ordering(${a},${b},${comparison[1]})`, motion, compared: [a, b, comparison[1]] });
    } else if (shuffle === undefined) {
      stack.run(`nonNull(${stack.pop('A').code})`);
    } else {
      const [topSlots, belowSlots, order] = shuffle;
      if (order.length > 0) stack.settle(Motion.free, (value) => !isAtom(value));
      const groups = { top: stack.popSlots(topSlots), below: stack.popSlots(belowSlots) };
      for (const value of order.flatMap((group) => groups[group])) stack.push(value);
      for (const value of order.length === 0 ? groups.top : []) if (value.motion === Motion.none) stack.run(value.code);
    }
  }

  /** V8 makes a literal in line, or not at all. Its elements choose how it is stored, so it must start with fractions. */
  private newArray(type: Type, lengths: readonly string[]): string {
    const name = this.constants.nameOf(type);
    if (lengths.length > 1) return `newArrays(${name},[${lengths}])`;
    const length = Number(lengths[0]);
    if (!(length >= 1 && length <= LONGEST_LITERAL)) return `newArray(${name},${lengths})`;
    const kind = kindOf(type.element?.descriptor ?? OBJECT.descriptor);
    const [array, all] = [this.stack.temporary(), (code: string): string[] => Array(length).fill(code)];
    if (kind !== 'D' && kind !== 'F') return `asArray(${name},[${all(kind === 'A' ? 'NULL' : 'ZERO')}])`;
    return `(${array}=[${all('.5')}],${all(array).map((_, index) => `${array}[${index}]=0`)},asArray(${name},${array}))`;
  }

  /** An array has no holes, so only a bad index, or a null element, gives nothing. */
  private arrayLoad(element: string): void {
    const [first, array, index] = this.stack.named(this.stack.popAll('AI'));
    const load = `(${first}${array}[${index}]??${element === 'A' ? 'nullAt' : 'outOfBounds'}(${array},${index}))`;
    this.foreign(element === 'A' ? OBJECT.descriptor : element, load);
  }

  private arrayStore(element: string): void {
    const kind = element === 'A' ? 'A' : kindOf(element);
    const [first, array, index, value] = this.stack.named(this.stack.popAll(`AI${kind}`));
    const bounds = `${index}>>>0<${array}.length||outOfBounds(${array},${index}),`;
    const fits = `${value}?.javaType===${array}.javaType.element||checkStore(${array},${value}),`;
    this.stack.run(`${first}${bounds}${kind === 'A' && value !== 'null' ? fits : ''}${array}[${index}]=${value}`);
  }

  /** Code that runs in a class has seen to it and its superclasses, but a default method not to its interface. */
  private needsInitialising(own: OwnClass): boolean {
    return hasInitialiser(own) && (own.type.isInterface || !this.method.owner.type.supertypes.has(own.type));
  }

  private missingMember(reference: Reference): string {
    return missing(this.translation, speltMember({ ...reference, owner: this.program.blamedFor(reference) }));
  }

  private get(reference: Reference, isStatic: boolean): void {
    const field = this.program.field(reference, isStatic);
    const target = isStatic ? 'S' : this.checked(this.stack.pop('A').code);
    const kind = kindOf(reference.descriptor);
    if (field === undefined) {
      this.effect(kind, `(${target},${this.missingMember(reference)})`);
    } else if ('holder' in field) {
      const holder = isStatic ? this.constants.nameOf(field.holder) : target;
      this.foreign(reference.descriptor, `${holder}.${fieldKey(reference.name)}`);
    } else {
      const isDue = isStatic && this.needsInitialising(field.owner);
      this.effect(kind, isDue ? `(${initialisation(field.owner)},S.${field.key})` : `${target}.${field.key}`);
    }
  }

  private put(reference: Reference, isStatic: boolean): void {
    const { stack } = this;
    const field = this.program.field(reference, isStatic);
    const value = stack.pop(kindOf(reference.descriptor));
    const target = isStatic ? 'S' : stack.pop('A').code;
    if (field === undefined || (isStatic && 'holder' in field)) {
      stack.run(`${target},${value.code},${this.missingMember(reference)}`);
    } else if ('holder' in field) {
      stack.run(`${target}.${fieldKey(reference.name)}=${passed(value, reference.descriptor).code}`);
    } else if (isStatic && this.needsInitialising(field.owner)) {
      const [first, atom] = stack.named([value]);
      stack.run(`${first}${initialisation(field.owner)},S.${field.key}=${atom}`);
    } else {
      stack.run(`${target}.${field.key}=${value.code}`);
    }
  }

  private create(type: Type): void {
    const own = this.program.classes.get(type);
    if (own !== undefined && this.needsInitialising(own)) this.stack.run(initialisation(own));
    if (own !== undefined) this.effect('A', `(new C${own.id})`);
    else
      this.effect(
        'A',
        type.implementation
          ? `(new ${this.constants.nameOf(type.implementation)})`
          : missing(this.translation, type.name),
      );
  }

  private check(op: 'cast' | 'instanceof', type: Type): void {
    const { stack } = this;
    if (op === 'cast' && type === OBJECT) return;
    const [first, value] = stack.named([stack.pop('A')]);
    const name = this.constants.nameOf(type);
    const quickly = type.element === null ? `${value}?.${type.marker}===true` : `${value}?.javaType===${name}`;
    if (op === 'cast') this.effect('A', `(${first}${quickly}?${value}:cast(${value},${name}))`);
    else this.truth(`(${first}${quickly}${holdsBareValues(type) ? `||isInstance(${value},${name})` : ''})`);
  }

  private invoke(how: Invocation, reference: Reference): void {
    const { stack } = this;
    const { parameters, result } = signatureOf(reference.descriptor);
    const callee = this.program.callee(how, reference);
    const args = stack.popAll(parameters.map(kindOf).join('')).map((value, index) => passed(value, parameters[index]));
    const receivers = how === 'static' ? [] : [stack.pop('A')];
    const isConstructor = reference.name === '<init>';
    if (isConstructor && reference.owner === OBJECT.name && receivers.every(isAtom)) return;
    const blocks = ('blocks' in callee && callee.blocks) || ownMethodsOf(callee).some((method) => method.blocks);
    // JavaScript fails on a null receiver before it evaluates the arguments, and Java after.
    const mayBeNull = receivers.some(({ code }) => code !== 'this') && !isConstructor;
    const namesOperands = blocks || (mayBeNull && args.some(({ motion }) => motion === Motion.none));
    const operands = [...receivers, ...args];
    const [first, ...codes] = namesOperands ? stack.named(operands) : ['', ...operands.map(({ code }) => code)];
    const call = this.call(how, reference, callee, blocks, codes);
    this.foreign(result, first === '' && !blocks ? call : `(${first}${call})`);
    // What `new String` made has become a string, of which the stack may hold a copy.
    if (isConstructor && reference.owner === 'java.lang.String' && stack.top?.kind === 'A')
      this.effect('A', `unwrapped(${stack.pop('A').code})`);
  }

  private call(how: Invocation, reference: Reference, callee: Callee, blocks: boolean, operands: string[]): string {
    const [self, ...args] = operands;
    const { place } = this.stack;
    if (callee.is === 'missing') return `(${[...operands, place + this.missingMember(reference)]})`;
    const plainKey = callee.is === 'own' ? callee.method.key : callee.key;
    const [key, delegation] = blocks ? [blockingKey(plainKey), 'yield*'] : [plainKey, ''];
    if (callee.is === 'library' && reference.name !== '<init>') {
      const code = this.constants.nameOf(callee.code);
      return `${delegation}${place}${code}${how === 'static' ? '' : '.call'}(${operands})`;
    }
    if (callee.is === 'own' && has(callee.method, Access.static)) return `${delegation}${place}${key}(${operands})`;
    const target = callee.is === 'virtual' ? this.receiver(self as string, this.program.type(reference.owner)) : self;
    const call = `${delegation}${target}${place}.${key}(${args})`;
    return blocks && callee.is === 'virtual' ? `${target}.${key}?${call}:${target}.${plainKey}(${args})` : call;
  }

  private receiver(code: string, type: Type): string {
    if (type.name === 'java.lang.String') return `new ${this.constants.nameOf(type.implementation)}(${code})`;
    return holdsBareValues(type) ? `receiver(${this.checked(code)})` : this.checked(code);
  }

  /** To word its own error, V8 parses the whole method again, which is too slow for a robot that counts on one in a loop. */
  private checked(reference: string): string {
    return this.expectsNull && reference !== 'this' ? `(${reference}??nonNull(null))` : reference;
  }

  private dynamic(site: Dynamic): void {
    const { parameters, result } = signatureOf(site.descriptor);
    const args = this.stack.popAll(parameters.map(kindOf).join(''));
    this.foreign(result, dynamicCall(this.translation, this.method.owner.file, site, args));
  }
}

/** Whether a string or an array, which have no Java methods or markers of their own, can be of this type. */
function holdsBareValues(type: Type): boolean {
  return type.element !== null || libraryType('java.lang.String').isA(type) || OBJECT.array.isA(type);
}
