/// <reference types="ses" />
import { TraceMap } from '@jridgewell/trace-mapping';
import type { BotCode } from '../../api/robot-class.ts';
import { cockpitIfRunning } from '../../api/running.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { BOT_MODULES } from './bot-modules.ts';
import { API_GLOBAL, LANGUAGE_GLOBALS } from './globals.ts';
import type { Meter } from './meter.ts';
import { placeOfMethod, placesInStack, placesOfThrow, SCRIPT_NAME } from './places.ts';
import { portableMath } from './portable-math.ts';
import { cloned } from './sizes.ts';

/** A bundle that is ready to run. */
export interface Script extends Pick<BotCode, 'locate' | 'locateMethod'> {
  readonly file: string;
  /** Runs the bundle afresh, with module state of its own, and gives its default export. */
  instantiate(meter: Meter): unknown;
}

const api: Readonly<Record<string, unknown>> = { ...BOT_MODULES['affect-arena/bot'] };
let printer: ((values: readonly unknown[]) => void) | undefined;
const print = (...values: unknown[]): void => (printer ? printer(values) : cockpitIfRunning()?.output.print(values));
const CONSOLE_METHODS = ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir', 'trace'];

/** All that a script gets from us. */
export const ENDOWMENTS = {
  Math: portableMath,
  console: {
    ...Object.fromEntries(CONSOLE_METHODS.map((method) => [method, print])),
    assert: (holds: unknown, ...values: unknown[]): void => (holds ? undefined : print('Assertion failed', ...values)),
  },
  structuredClone: cloned,
  // SES leaves these out, since the bits of a NaN can be seen through them. Nothing here hides a secret in a NaN.
  Float32Array,
  Float64Array,
  [API_GLOBAL]: (name: string): unknown => (Object.hasOwn(api, name) ? api[name] : undefined),
};

/** Runs code that drives no tank, and hands what it prints to `own`. */
export function withPrinter<Result>(own: typeof printer, work: () => Result): Result {
  printer = own;
  try {
    return work();
  } finally {
    printer = undefined;
  }
}

const KEPT_GLOBALS = [...LANGUAGE_GLOBALS, 'undefined', 'NaN', 'Infinity'];

/** Makes the global object of a script, and a way to evaluate code under it. */
type Scope = () => { readonly global: object; evaluate(code: string): unknown };

/** For a trusted file in its caller's process, whose own globals must stay as they are. It isolates nothing. */
let newScope: Scope = () => {
  const global = Object.fromEntries(KEPT_GLOBALS.map((name) => [name, Reflect.get(globalThis, name)]));
  const names = new Proxy(Object.assign(global, { globalThis: global }), { has: () => true });
  // biome-ignore lint/security/noGlobalEval: the code is a bot's, which the caller trusts. It keeps its line numbers.
  return { global, evaluate: (code) => globalThis.eval(`(names) => { with (names) return ${code}\n}`)(names) };
};

/** From now on, each script gets an SES compartment. */
export function useCompartments(): void {
  newScope = () => {
    const compartment = new Compartment();
    const global = compartment.globalThis;
    for (const name of Object.getOwnPropertyNames(global))
      if (name !== 'globalThis' && !KEPT_GLOBALS.includes(name)) delete global[name];
    const options: object = { __rejectSomeDirectEvalExpressions__: false };
    return { global, evaluate: (code) => compartment.evaluate(code, options) };
  };
}

/** Evaluates code that needs no globals. In a sealed realm it gets a compartment of its own. */
export const evaluateAlone = (code: string): unknown => newScope().evaluate(code);

const scripts = new WeakMap<BotBundle, Script>();

/** Compiles a bundle once, so that its code stays warm from battle to battle. */
export function scriptOf(bundle: BotBundle): Script {
  const known = scripts.get(bundle);
  if (known !== undefined) return known;
  const { global, evaluate } = newScope();
  Object.freeze(Object.assign(global, ENDOWMENTS));
  let traced: TraceMap[] | undefined;
  const maps = (): TraceMap[] => (traced ??= bundle.maps.map((map) => new TraceMap(map)));
  let run: ((meter: Meter) => { default?: unknown } | undefined) | undefined;
  const script: Script = {
    file: bundle.file,
    instantiate(meter) {
      run ??= evaluate(bundle.code) as typeof run;
      return run?.(meter)?.default;
    },
    locate(thrown) {
      if (!(thrown instanceof Error)) return [];
      const places = placesInStack(maps(), stackOf(thrown));
      return places.length > 0 ? places : placesOfThrow(maps(), thrown);
    },
    locateMethod: (method, name) => placeOfMethod(maps(), bundle.code, method, name),
  };
  scripts.set(bundle, script);
  return script;
}

/** A sealed realm hides stacks from everyone but the host. */
export function stackOf(error: Error & { line?: number; column?: number; sourceURL?: string }): string {
  const { getStackString } = globalThis as { getStackString?: (error: Error) => string };
  // SES takes Firefox and WebKit for V8, and finds nothing in them.
  const stack = String(getStackString?.(error) || error.stack);
  // WebKit's stacks give no place in evaluated code. An error made there has a line and a column, and no address.
  return error.sourceURL === undefined ? `${stack}\n${SCRIPT_NAME}:${error.line}:${error.column}` : stack;
}
