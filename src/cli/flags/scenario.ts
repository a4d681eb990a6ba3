import { type Command, Option } from 'commander';
import { InputError, quote } from '../../core/input-error.ts';
import { readDataText } from '../../node/files/input-files.ts';
import { checkedValues, type Parameter, type Parameters, type Values } from '../../scenarios/parameters.ts';
import { numberFlag } from './values.ts';

const MAX_DATA_MEGABYTES = 16;
const PLACEHOLDERS = {
  number: ' <n>',
  choice: ' <name>',
  switch: '',
  personality: ' <traits>',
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
    case 'personality': {
      const defaults = Object.entries(parameter.default).map(([trait, value]) => `${trait}=${value}`);
      return `such as neuroticism=0.8,openness=-0.5; other traits keep their default: ${defaults.join(', ') || 0}`;
    }
    case 'cast':
      return "a bundled team, or a team's file";
    case 'data':
      return parameter.endings.join(' or ');
    default:
      return 'default: off';
  }
}

export function addFlags(command: Command, parameters: Parameters): void {
  for (const [name, parameter] of Object.entries(parameters)) {
    const option = new Option(
      flagOf(name) + PLACEHOLDERS[parameter.kind],
      `${parameter.about} (${helpFor(parameter)})`,
    );
    // Commander would take `--no-…` to turn another flag off.
    option.negate = false;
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

/** The checked values of the flags that `addFlags` added. `onRead` hears of each file that they lead to. */
export async function valuesOfFlags(
  parameters: Parameters,
  flags: Readonly<Record<string, unknown>>,
  onRead: (file: string) => void,
): Promise<Values> {
  refuseIdleFlags(parameters, flags);
  const given: Record<string, unknown> = {};
  for (const [name, parameter] of Object.entries(parameters)) {
    const text = flags[name];
    given[name] = typeof text === 'string' ? await valueOfText(parameter, flagOf(name), text, onRead) : text;
  }
  return checkedValues(parameters, given, flagOf);
}

/** A flag that would be ignored is surely a mistake. */
function refuseIdleFlags(parameters: Parameters, flags: Readonly<Record<string, unknown>>): void {
  const isGiven = (name: string): boolean => flags[name] !== undefined;
  for (const [name, { onlyWith, notWith }] of Object.entries(parameters)) {
    if (!isGiven(name)) continue;
    const rival = notWith?.find(isGiven);
    if (rival !== undefined)
      throw new InputError(`${flagOf(name)} has no effect with ${flagOf(rival)}. Leave one of them out.`);
    if (onlyWith === undefined || onlyWith.some(isGiven)) continue;
    throw new InputError(
      `${flagOf(name)} has no effect without ${onlyWith.map(flagOf).join(' or ')}. Add that, or leave ${flagOf(name)} out.`,
    );
  }
}

async function valueOfText(
  parameter: Parameter,
  flag: string,
  text: string,
  onRead: (file: string) => void,
): Promise<unknown> {
  switch (parameter.kind) {
    case 'number':
      return numberFlag(flag, text);
    case 'choice':
      return parameter.options.find((option) => option.toLowerCase() === text.trim().toLowerCase()) ?? text;
    case 'personality':
      return traitsIn(flag, text);
    case 'cast':
      return (await import('../../node/entrants/cast.ts')).castOf(text, onRead);
    case 'data':
      onRead(text);
      return parameter.parse(readDataText(text, MAX_DATA_MEGABYTES), text);
    default:
      return text;
  }
}

function traitsIn(flag: string, text: string): Record<string, number> {
  const pairs = text.split(/[,;]/).filter((pair) => pair.trim() !== '');
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, trait, value] = /^\s*([a-z]+)\s*[=:]\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*$/i.exec(pair) ?? [];
      if (trait !== undefined) return [trait.toLowerCase(), Number(value)];
      throw new InputError(
        `${flag} has ${quote(pair)}, but it takes traits such as neuroticism=0.8,agreeableness=-0.5.`,
      );
    }),
  );
}
