import { Damage } from '../classes/bytes.ts';
import { Access, type Bootstrap, type ClassFile, type Method } from '../classes/class-file.ts';
import type { Constant, Dynamic, Reference } from '../classes/constants.ts';
import { classNameOf, descriptorOf, kindOf, PRIMITIVES, signatureOf, widthOf } from '../classes/descriptors.ts';
import type { Instruction, Invocation, Operation } from '../classes/instructions.ts';

/** What the names of the classes made here have in them. */
export const LAMBDA = '$$Lambda$';

const OBJECT = 'Ljava.lang.Object;';
const BOXES: Readonly<Record<string, string>> = Object.fromEntries(
  'ZBoolean BByte CCharacter SShort IInteger JLong FFloat DDouble'
    .split(' ')
    .map((pair) => [pair.charAt(0), `java.lang.${pair.slice(1)}`]),
);
const CONSTRUCTS = 8;
const INVOCATIONS: Readonly<Record<number, Invocation>> = {
  5: 'virtual',
  6: 'static',
  7: 'special',
  8: 'special',
  9: 'virtual',
};
const Flag = { serializable: 1, markers: 2, bridges: 4 } as const;

/** The class, with each lambda and method reference in it made a class of its own, as the JVM does when it gets there. */
export function withLambdaClasses(file: ClassFile): ClassFile[] {
  if (file.bootstraps.length === 0) return [file];
  const made: ClassFile[] = [];
  const replaced = (instruction: Instruction): Instruction => {
    if (instruction.op !== 'dynamic') return instruction;
    const { site, at } = instruction;
    const bootstrap = file.bootstraps[site.bootstrap];
    if (bootstrap?.method.owner !== 'java.lang.invoke.LambdaMetafactory') return instruction;
    const owner = `${file.name}${LAMBDA}${made.length}`;
    made.push(lambdaClass(owner, site, bootstrap));
    return { at, op: 'invoke', how: 'static', method: { owner, name: '<make>', descriptor: site.descriptor } };
  };
  const methods = file.methods.map(({ code, ...method }) => {
    return { ...method, code: code && { ...code, instructions: code.instructions.map(replaced) } };
  });
  return [{ ...file, methods }, ...made];
}

function lambdaClass(name: string, site: Dynamic, { constants }: Bootstrap): ClassFile {
  const [erased, handle, exact, flags, ...rest] = constants;
  if (handle?.is !== 'handle' || !(handle.behaviour in INVOCATIONS)) throw new Damage('a lambda has no method');
  const extras = (flag: number): string[] =>
    Number(flags?.value ?? 0) & flag ? rest.splice(0, Number(rest.shift()?.value)).map(textIn) : [];
  const { parameters: captured, result } = signatureOf(site.descriptor);
  const serializable = Number(flags?.value ?? 0) & Flag.serializable ? ['java.io.Serializable'] : [];
  const interfaces = [classNameOf(result), ...extras(Flag.markers), ...serializable];
  const fields = captured.map((descriptor, index) => ({ owner: name, name: `arg$${index}`, descriptor, access: 0 }));
  const make = method('<make>', site.descriptor, Access.static, [
    { op: 'new', type: name },
    ...loads(captured, 0).flatMap((load, index): Operation[] => [
      { op: 'plain', name: 'dup' },
      load,
      { op: 'put', isStatic: false, field: fields[index] as Reference },
    ]),
  ]);
  const calls = [textIn(erased), ...extras(Flag.bridges)].map((descriptor) =>
    method(site.name, descriptor, Access.public, forwarding(fields, descriptor, textIn(exact), handle)),
  );
  const methods = [make, ...calls];
  return {
    name,
    access: Access.final,
    superclass: 'java.lang.Object',
    interfaces,
    fields,
    methods,
    bootstraps: [],
    mentions: [],
  };
}

function textIn(constant: Constant | undefined): string {
  if (typeof constant?.value === 'string') return constant.value;
  throw new Damage('a lambda has no type');
}

function method(name: string, descriptor: string, access: number, body: readonly Operation[]): Method {
  const instructions = [...body, { op: 'return' } as const].map((operation, at) => ({ ...operation, at }));
  return { name, descriptor, access, code: { instructions, handlers: [], lines: new Map() } };
}

function loads(types: readonly string[], firstSlot: number): Operation[] {
  let slot = firstSlot;
  return types.map(kindOf).map((kind) => {
    slot += widthOf(kind);
    return { op: 'load', kind, slot: slot - widthOf(kind) };
  });
}

/** The body of the interface's method, whose type is `erased` there and `exact` where the lambda is written. */
function forwarding(
  fields: readonly Reference[],
  erased: string,
  exact: string,
  { behaviour, value: target }: Extract<Constant, { is: 'handle' }>,
): Operation[] {
  const [outer, middle, inner] = [signatureOf(erased), signatureOf(exact), signatureOf(target.descriptor)];
  const how = INVOCATIONS[behaviour] as Invocation;
  const constructs = behaviour === CONSTRUCTS;
  const wanted = how === 'static' || constructs ? inner.parameters : [descriptorOf(target.owner), ...inner.parameters];
  const result = constructs ? descriptorOf(target.owner) : inner.result;
  const creation: Operation[] = [
    { op: 'new', type: target.owner },
    { op: 'plain', name: 'dup' },
  ];
  return [
    ...(constructs ? creation : []),
    ...fields.flatMap((field): Operation[] => [
      { op: 'load', kind: 'A', slot: 0 },
      { op: 'get', isStatic: false, field },
    ]),
    ...loads(outer.parameters, 1).flatMap((load, index) => {
      const type = middle.parameters[index] ?? OBJECT;
      const toExact = conversion(outer.parameters[index] as string, type);
      return [load, ...toExact, ...conversion(type, wanted[fields.length + index] ?? OBJECT)];
    }),
    { op: 'invoke', how, method: target },
    ...(outer.result === 'V' ? [] : conversion(result, middle.result)),
  ];
}

function conversion(from: string, to: string): Operation[] {
  const call = (how: Invocation, owner: string, name: string, descriptor: string): Operation => {
    return { op: 'invoke', how, method: { owner, name, descriptor } };
  };
  const [fromBox, toBox] = [BOXES[from], BOXES[to]];
  if (from === to) return [];
  if (fromBox !== undefined && toBox !== undefined)
    return kindOf(from) === kindOf(to)
      ? []
      : [{ op: 'plain', name: `${kindOf(from)}2${kindOf(to)}`.toLowerCase().replace('j', 'l') }];
  if (fromBox !== undefined) return [call('static', fromBox, 'valueOf', `(${from})L${fromBox};`)];
  if (toBox === undefined) return [{ op: 'cast', type: classNameOf(to) }];
  const held = Object.keys(BOXES).find((primitive) => BOXES[primitive] === classNameOf(from)) ?? to;
  const box = BOXES[held] as string;
  return [
    { op: 'cast', type: box },
    call('virtual', box, `${PRIMITIVES[held]}Value`, `()${held}`),
    ...conversion(held, to),
  ];
}
