import { InputError } from '../../../core/input-error.ts';
import { SCRIPT_NAME } from '../../script/places.ts';
import { evaluateAlone, stackOf } from '../../script/realm.ts';
import { Access, type ClassFile, has } from '../classes/class-file.ts';
import { kindOf } from '../classes/descriptors.ts';
import { blaming } from '../classes/reachable.ts';
import '../library/index.ts';
import { long } from '../vm/longs.ts';
import { type Executable, machine, type Statics } from '../vm/machine.ts';
import { JavaObject } from '../vm/object.ts';
import { SUPPORT, withoutTurns } from '../vm/support.ts';
import type { Implementation } from '../vm/type.ts';
import { analyseCalls } from './call-graph.ts';
import { Constants } from './constants.ts';
import { hasInitialiser, initialisation } from './expressions.ts';
import { LAMBDA } from './lambdas.ts';
import { PLACE, translateMethod } from './method.ts';
import { blockingKey } from './names.ts';
import { type OwnClass, type OwnField, type OwnMethod, Program } from './program.ts';
import type { Translation } from './translation.ts';

/** What the generated code gives back. */
interface Generated {
  readonly Statics: new () => Statics;
  use(statics: Statics | null): void;
  /** For each class: its implementation, its static methods, and what initialises it if that is due. */
  readonly classes: readonly [Implementation, object, () => void][];
}

/** A robot's classes, ready to run. */
export interface Translated extends Executable {
  /** What its code names and the library lacks. */
  readonly missing: readonly string[];
}

const LONGEST_SOURCE = 40_000_000;
const FRAME = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`, 'g');

const codeKey = ({ key, blocks }: OwnMethod): string => (blocks ? blockingKey(key) : key);

/** Translates classes to JavaScript, and compiles that. None of their code runs. Damage throws an `InputError`. */
export function translate(files: readonly ClassFile[]): Translated {
  const program = new Program(files);
  analyseCalls(program);
  const translation: Translation = { program, constants: new Constants(), missing: new Set() };
  const source = sourceOf(translation);
  const run = blaming(files[0]?.name ?? '', () => evaluateAlone(source)) as (
    support: typeof SUPPORT,
    constants: unknown[],
  ) => Generated;
  const generated = run(SUPPORT, translation.constants.values);
  const blockingKeys = new Set(program.methods.flatMap(({ blocks, virtualKey }) => (blocks ? [virtualKey] : [])));
  for (const own of program.classes.values()) complete(own, generated, blockingKeys);
  return {
    missing: [...translation.missing].sort(),
    newStatics: () => new generated.Statics(),
    use: generated.use,
    find: (name) => program.find(name),
    locate: (site) => locate(stackOf(site), source, program),
  };
}

function sourceOf(translation: Translation): string {
  const { program, constants } = translation;
  const classes = [...program.classes.values()];
  let code = '';
  for (const own of classes) {
    code += blaming(own.file.name, () => classSource(translation, own));
    if (code.length > LONGEST_SOURCE) throw new InputError('it has too much code to translate. Leave some out.');
  }
  const statics = classes.map((own) => {
    const fields = [...own.fields.values()].filter((field) => has(field, Access.static));
    return (
      (hasInitialiser(own) ? `this.c${own.id}=false;` : '') +
      fields.map((field) => firstValue(field, constants)).join('')
    );
  });
  const exports = classes.map((own) => {
    const methods = [...own.methods.values()].filter((one) => has(one, Access.static) && one.code);
    return `[C${own.id},{${methods.map(codeKey)}},()=>{${hasInitialiser(own) ? initialisation(own) : ''}}]`;
  });
  return `(function(support,constants){"use strict";var{${Object.keys(SUPPORT)}}=support;
${constants.declarations('constants')}var S=null;${code}
return{Statics:function(){this.depth=0;${statics.join('')}},use(statics){S=statics},classes:[${exports}]}})
//# sourceURL=${SCRIPT_NAME}`;
}

function firstValue({ key, descriptor, constant, access }: OwnField, constants: Constants): string {
  const kind = kindOf(descriptor);
  const given =
    has({ access }, Access.static) && constant?.is === (kind === 'A' ? 'string' : kind) ? constant.value : null;
  if (given === null) return `this.${key}=${kind === 'A' ? 'null' : 0};`;
  return `this.${key}=${constants.literal(typeof given === 'bigint' ? long(given) : (given as number | string))};`;
}

function classSource(translation: Translation, own: OwnClass): string {
  const { constants } = translation;
  let [functions, members] = ['', ''];
  for (const method of own.methods.values()) {
    if (method.code === undefined) continue;
    const [parameters, body] = translateMethod(translation, method, method.code);
    const star = method.blocks ? '*' : '';
    if (has(method, Access.static)) functions += `\nfunction${star} ${codeKey(method)}(${parameters}){${body}}`;
    else members += `\n${star}${codeKey(method)}(${parameters}){${body}}`;
  }
  if (hasInitialiser(own)) {
    const initialiser = own.methods.get('<clinit>;()V');
    const call = initialiser?.code && has(initialiser, Access.static) ? `${codeKey(initialiser)}()` : '';
    const parent = own.parent && hasInitialiser(own.parent) ? `${initialisation(own.parent)};` : '';
    const run = `()=>{${parent}${call && initialiser?.blocks ? `withoutTurns(${call},"a static initialiser")` : call}}`;
    functions += `\nvar c${own.id}=()=>initialise(S,"c${own.id}",${constants.nameOf(own.type)},${run});`;
  }
  const fields = [...own.fields.values()].filter((field) => !has(field, Access.static));
  const parent = own.parent ? `C${own.parent.id}` : constants.nameOf(own.type.superclass?.implementation ?? JavaObject);
  const zeroes = (own.parent ? '' : 'this.identity=0;') + fields.map((field) => firstValue(field, constants)).join('');
  return `${functions}\nvar C${own.id}=class extends ${parent}{constructor(){super();${zeroes}}${members}};`;
}

/** Gives a class's methods the names by which they override, and its type all that the library may ask of it. */
function complete(own: OwnClass, { classes }: Generated, blockingKeys: ReadonlySet<string | undefined>): void {
  const [implementation, staticMethods, initialise] = classes[own.id] as Generated['classes'][number];
  const prototype = Object.assign(implementation, staticMethods).prototype as Record<string, unknown>;
  const methods = [...own.methods.values()];
  for (const method of methods.filter((one) => one.blocks)) {
    const holder = (has(method, Access.static) ? implementation : prototype) as Record<string, unknown>;
    const start = holder[codeKey(method)] as (...args: unknown[]) => Iterator<unknown>;
    holder[method.key] = function (this: unknown, ...args: unknown[]) {
      return withoutTurns(
        start.apply(this, args),
        own.file.name.includes(LAMBDA) ? 'a lambda' : `${own.file.name}.${method.name}`,
      );
    };
  }
  for (const [key, method] of own.virtuals) {
    prototype[key] = prototype[method.key];
    if (blockingKeys.has(key) || blockingKey(key) in prototype)
      prototype[blockingKey(key)] = prototype[blockingKey(method.key)];
  }
  own.type.implementBy(implementation);
  const statics = (): Statics => {
    initialise();
    return machine().statics;
  };
  own.type.declaration = { access: own.file.access, fields: [...own.fields.values()], methods, statics };
}

/** As Java's stack traces put it: `sample.Walls.run(Walls.java:42)`. */
function locate(stack: string, source: string, program: Program): string[] {
  return [...stack.matchAll(FRAME)].flatMap(([, row, column]) => {
    let offset = 0;
    for (let left = Number(row) - 1; left > 0; left--) offset = source.indexOf('\n', offset) + 1;
    const start = source.lastIndexOf('/*', offset + Number(column));
    const [, id, line] =
      source
        .slice(start, start + 30)
        .matchAll(PLACE)
        .next().value ?? [];
    const method = program.methods[Number(id)];
    const text = source.slice(offset, offset + 7);
    if (method === undefined || method.owner.file.name.includes(LAMBDA) || /^(var [Cc]|return\{)/.test(text)) return [];
    const { name, sourceFile = 'Unknown Source' } = method.owner.file;
    return `${name}.${method.name}(${sourceFile}${line === '0' ? '' : `:${line}`})`.slice(0, 300);
  });
}
