import { signatureOf } from '../classes/descriptors.ts';
import type { Instruction } from '../classes/instructions.ts';
import { OBJECT } from '../vm/object.ts';
import { LIBRARY } from '../vm/type.ts';
import type { Callee, OwnMethod, Program } from './program.ts';

export const ownMethodsOf = (callee: Callee): readonly OwnMethod[] =>
  callee.is === 'own' ? [callee.method] : callee.is === 'virtual' ? callee.methods : [];

/** The library's functions of numbers, such as `Math.sin` and `Double.isNaN`. */
const ONLY_COMPUTES = /^\([A-Z]+\)[A-UZ]$/;

/** Whether an instruction may make an object, by what is known so far of the robot's methods. */
export function takesMemory(program: Program, instruction: Instruction): boolean {
  if (instruction.op !== 'invoke') return ['new', 'newArray', 'dynamic'].includes(instruction.op);
  const callee = program.callee(instruction.how, instruction.method);
  if (callee.is === 'library')
    return instruction.how !== 'static' || !ONLY_COMPUTES.test(instruction.method.descriptor);
  return (callee.is === 'virtual' && callee.mayBeLibrarys) || ownMethodsOf(callee).some((one) => one.takesMemory);
}

/** Marks the methods that must be generators, those that take memory, and enough of those that can recurse to count every recursion's depth. */
export function analyseCalls(program: Program): void {
  const callees = new Map(program.methods.map((method) => [method, new Set<OwnMethod>()]));
  const callers = new Map(program.methods.map((method) => [method, [] as OwnMethod[]]));
  const blocking = new Set<OwnMethod>();
  const taking = new Set<OwnMethod>();
  for (const [method, called] of callees) {
    let passesObjects = false;
    for (const instruction of method.code?.instructions ?? []) {
      passesObjects ||= instruction.op === 'dynamic';
      if (takesMemory(program, instruction)) taking.add(method);
      if (instruction.op !== 'invoke') continue;
      const callee = program.callee(instruction.how, instruction.method);
      if ('blocks' in callee && callee.blocks) blocking.add(method);
      for (const one of ownMethodsOf(callee)) called.add(one);
      passesObjects ||=
        callee.is !== 'library' ||
        signatureOf(instruction.method.descriptor).parameters.some((type) => type.length > 1);
    }
    for (const one of called) callers.get(one)?.push(method);
    method.countsDepth = passesObjects && libraryCanCall(method);
  }
  const markWithCallers = (methods: Set<OwnMethod>, mark: 'blocks' | 'takesMemory'): void => {
    for (const method of methods) {
      method[mark] = true;
      for (const caller of callers.get(method) ?? []) methods.add(caller);
    }
  };
  markWithCallers(blocking, 'blocks');
  markWithCallers(taking, 'takesMemory');
  markCycles(callees);
}

/** A recursion through the library shows in no call of the robot's. */
function libraryCanCall({ virtualKey, owner }: OwnMethod): boolean {
  if (virtualKey === undefined) return false;
  if (virtualKey in (OBJECT.implementation?.prototype ?? {})) return true;
  const isCallback = ({ name }: { name: string }): boolean =>
    LIBRARY.has(name) && !/^robocode\.|\.(Object|Serializable|Cloneable|Runnable|Enum|Record)$|\.geom\./.test(name);
  return [...owner.type.supertypes].some(isCallback);
}

/** Every cycle has a call that a depth-first search finds to lead back into its own path. */
function markCycles(callees: ReadonlyMap<OwnMethod, ReadonlySet<OwnMethod>>): void {
  const isOnPath = new Map<OwnMethod, boolean>();
  const path: { method?: OwnMethod; rest: Iterator<OwnMethod> }[] = [{ rest: callees.keys() }];
  for (let step = path.at(-1); step !== undefined; step = path.at(-1)) {
    const { value: next, done } = step.rest.next();
    if (done) {
      if (step.method !== undefined) isOnPath.set(step.method, false);
      path.pop();
    } else if (isOnPath.has(next)) {
      next.countsDepth ||= isOnPath.get(next) as boolean;
    } else {
      isOnPath.set(next, true);
      path.push({ method: next, rest: (callees.get(next) as ReadonlySet<OwnMethod>).values() });
    }
  }
}
