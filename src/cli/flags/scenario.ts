import { type Command, Option } from 'commander';
import { InputError, quote } from '../../core/input-error.ts';
import { withFilesCompiled } from '../../node/entrants/competitors.ts';
import { readDataText } from '../../node/files/input-files.ts';
import { traitsIn } from '../../scenarios/entrants.ts';
import { checkedValues, idleCause, type Parameter, type Parameters, type Values } from '../../scenarios/parameters.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { numberFlag } from './values.ts';

const MAX_DATA_MEGABYTES = 16;
const PLACEHOLDERS = {
  number: ' <n>',
  choice: ' <name>',
  switch: '',
  personality: ' <traits>',
  entrant: ' <entrant>',
  entrants: ' <entrants...>',
  cast: ' <team>',
  data: ' <file>',
};

const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

function helpFor(parameter: Parameter): string {
  switch (parameter.kind) {
    case 'number':
      return `${parameter.min} to ${parameter.max}, default: ${parameter.default}`;
    case 'choice':
      return `${parameter.options.join(', ')}; default: ${parameter.default}`;
    case 'personality':
    case 'entrant': {
      const others = parameter.kind === 'entrant' ? "a team, TEAM:MEMBER, a strategy's or team's file, or traits " : '';
      const defaults = Object.entries(parameter.default).map(([trait, value]) => `${trait}=${value}`);
      return `${others}such as neuroticism=0.8,openness=-0.5; other traits keep their default: ${defaults.join(', ') || 0}`;
    }
    case 'entrants':
      return 'teams, TEAM:MEMBER, traits, files, and folders of strategies';
    case 'cast':
      return "a bundled team, or a team's file";
    case 'data':
      return parameter.endings.join(' or ');
    default:
      return 'default: off';
  }
}

function onlyOnce(parameters: Parameters, name: string): (text: string, earlier: unknown) => string {
  const several = Object.keys(parameters).filter((other) => parameters[other]?.kind.startsWith('entrant'));
  const isCast = parameters[name]?.kind === 'cast' && several.length > 0;
  return (text, earlier) => {
    if (earlier === undefined) return text;
    const hint = isCast ? ` To have teams meet, use ${several.map(flagOf).join(', ')}.` : '';
    throw new InputError(`${flagOf(name)} is given twice, but it takes one value.${hint}`);
  };
}

export function addFlags(command: Command, parameters: Parameters): void {
  for (const [name, parameter] of Object.entries(parameters)) {
    const option = new Option(
      flagOf(name) + PLACEHOLDERS[parameter.kind],
      `${parameter.about} (${helpFor(parameter)})`,
    );
    // Commander would take `--no-…` to turn another flag off.
    option.negate = false;
    // Commander would keep the last of a flag that is given twice.
    if (parameter.kind !== 'entrants' && parameter.kind !== 'switch') option.argParser(onlyOnce(parameters, name));
    command.addOption(option);
  }
}

/** The example file of the parameter that `typed` names, with or without its dashes. */
export function exampleOf(parameters: Parameters, typed: string): string {
  const examples = Object.entries(parameters).flatMap(([name, parameter]) =>
    parameter.kind === 'data' && parameter.example !== undefined ? { name, write: parameter.example } : [],
  );
  const found = examples.find(({ name }) => flagOf(name) === flagOf(typed.replace(/^--/, '')));
  if (found !== undefined) return found.write();
  const names = examples.map(({ name }) => name).join(', ');
  throw new InputError(`--example is ${quote(typed)}, but this scenario has examples of: ${names || 'nothing'}.`);
}

/** What the flags that `addFlags` added come to. */
export interface Flagged {
  readonly values: Values;
  /** The code of the files among the entrants. */
  readonly bundles: readonly BotBundle[];
  /** Of flags that the chosen options leave without effect. */
  readonly notices: readonly string[];
}

/** Checks the flags, and reads their files. `onRead` hears of each. */
export async function valuesOfFlags(
  parameters: Parameters,
  flags: Readonly<Record<string, unknown>>,
  onRead: (file: string) => void,
): Promise<Flagged> {
  const notices = checkIdleFlags(parameters, flags);
  const read: Record<string, unknown> = {};
  for (const [name, parameter] of Object.entries(parameters)) {
    const text = flags[name];
    read[name] = typeof text === 'string' ? valueOfText(parameter, flagOf(name), text, onRead) : text;
  }
  const { given, bundles } = await withFilesCompiled(parameters, read, onRead);
  return { values: checkedValues(parameters, given, flagOf), bundles, notices };
}

/** A flag that would be ignored is surely a mistake. But one command may serve for each option of a choice, so that gets a notice. */
function checkIdleFlags(parameters: Parameters, flags: Readonly<Record<string, unknown>>): string[] {
  const spelt = (condition: string): string => {
    const [name = '', option] = condition.split('=');
    if (option !== undefined) return `${flagOf(name)} ${option}`;
    return parameters[name]?.kind === 'entrant' ? `a team or file as ${flagOf(name)}` : flagOf(name);
  };
  return Object.keys(parameters).flatMap((name) => {
    const cause = flags[name] === undefined ? undefined : idleCause(parameters, name, flags);
    if (cause === undefined) return [];
    const conditions = 'rival' in cause ? [cause.rival] : cause.needs;
    const idle = `${flagOf(name)} has no effect ${'rival' in cause ? 'with' : 'without'} ${conditions.map(spelt).join(' or ')}.`;
    if (conditions.every((condition) => condition.includes('='))) return idle;
    throw new InputError(
      `${idle} ${'rival' in cause ? 'Leave one of them out.' : `Add that, or leave ${flagOf(name)} out.`}`,
    );
  });
}

function valueOfText(parameter: Parameter, flag: string, text: string, onRead: (file: string) => void): unknown {
  switch (parameter.kind) {
    case 'number':
      return numberFlag(flag, text, parameter.default);
    case 'choice':
      return parameter.options.find((option) => option.toLowerCase() === text.trim().toLowerCase()) ?? text;
    case 'personality':
      return traitsIn(text, flag);
    case 'data':
      onRead(text);
      return parameter.parse(readDataText(text, MAX_DATA_MEGABYTES), text);
    default:
      return text;
  }
}
