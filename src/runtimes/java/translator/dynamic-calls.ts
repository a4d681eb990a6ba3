import { Damage } from '../classes/bytes.ts';
import type { ClassFile } from '../classes/class-file.ts';
import type { Constant, Dynamic } from '../classes/constants.ts';
import { signatureOf } from '../classes/descriptors.ts';
import type { SwitchLabel } from '../vm/support.ts';
import type { Constants } from './constants.ts';
import { speltMember } from './names.ts';
import type { Program } from './program.ts';
import { passed, type Value } from './stack.ts';
import { missing, type Translation } from './translation.ts';

const ARGUMENT = '\u0001';
const CONSTANT = '\u0002';
const TEXTS: Readonly<Record<string, string>> = { C: 'charText', F: 'floatText', D: 'doubleText' };

/** The code of an `invokedynamic` in `file`: joined texts, a record's method or a switch on patterns. Lambdas have become classes by now. */
export function dynamicCall(translation: Translation, file: ClassFile, site: Dynamic, args: readonly Value[]): string {
  const { program, constants } = translation;
  const { method, constants: given } = file.bootstraps[site.bootstrap] ?? {};
  if (method === undefined || given === undefined) throw new Damage('a bootstrap method is missing');
  const codes = args.map(({ code }) => code);
  switch (method.owner) {
    case 'java.lang.invoke.StringConcatFactory': {
      const { parameters } = signatureOf(site.descriptor);
      const texts = args.map((value, index) => asText(value, parameters[index] as string));
      return `paidText(${concatenation(constants, texts, given)})`;
    }
    case 'java.lang.runtime.ObjectMethods':
      return `recordMethod(${[constants.nameOf(site.name), ...codes]})`;
    case 'java.lang.runtime.SwitchBootstraps': {
      const labels = given.map((label) => switchLabel(program, file, label, method.name === 'enumSwitch'));
      return `switchCase(${[constants.nameOf(labels), ...codes]})`;
    }
    default:
      return `(${[...codes, missing(translation, speltMember(method))]})`;
  }
}

function asText(value: Value, descriptor: string): string {
  const convert = value.kind === 'A' ? 'textOf' : TEXTS[descriptor];
  return convert === undefined ? passed(value, descriptor).code : `${convert}(${value.code})`;
}

function concatenation(constants: Constants, texts: string[], [recipe, ...extras]: readonly Constant[]): string {
  const pieces = String(recipe?.value ?? ARGUMENT.repeat(texts.length)).split(new RegExp(`([${ARGUMENT}${CONSTANT}])`));
  const parts = pieces.filter(Boolean).map((piece) => {
    if (piece === ARGUMENT) return texts.shift() ?? '""';
    return constants.nameOf(piece === CONSTANT ? String(extras.shift()?.value) : piece);
  });
  return ['""', ...parts].join('+');
}

function switchLabel(program: Program, file: ClassFile, label: Constant, namesConstants: boolean): SwitchLabel {
  if (label.is === 'class') return program.type(label.value);
  if (label.is !== 'dynamic')
    return namesConstants ? { constant: String(label.value) } : (label.value as string | number);
  // An enum's constant is described by two nested calls, of `EnumDesc.of` and `ClassDesc.of`.
  const argumentsOf = (constant: Constant | undefined): readonly Constant[] =>
    (constant?.is === 'dynamic' && file.bootstraps[constant.value.bootstrap]?.constants) || [];
  const [, type, constant] = argumentsOf(label);
  return { constant: String(constant?.value), of: String(argumentsOf(type)[1]?.value) };
}
