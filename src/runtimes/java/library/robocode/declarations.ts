import * as api from '../../../../api/index.ts';
import { DESCRIPTION } from './description.ts';

/** A field, a method, or a constructor, whose name is `new`. Types are as the description spells them. */
export interface DescribedMember {
  readonly modifier: 'static' | 'waits' | 'abstract' | undefined;
  readonly type: string;
  readonly name: string;
  /** Null for a field. */
  readonly parameters: readonly string[] | null;
  readonly throws: string | undefined;
  /** The member of our API that it stands for, or `nothing` or `this`. */
  readonly target: string;
}

export interface DescribedClass {
  readonly packageName: string;
  readonly name: string;
  readonly kind: string;
  /** What a class extends. */
  readonly parent: string | undefined;
  readonly interfaces: readonly string[];
  readonly members: DescribedMember[];
}

const HEADER = /^(interface|class|abstract class) (\w+)(?: extends (\S+))?(?: implements (.+))?$/;
const MEMBER = /^(?:(static|waits|abstract) )?(?:(\S+) )?(\w+)(?:\((.*)\))?(?: throws (\w+))?(?: = (\w+))?$/;

const listIn = (text: string): string[] => text.match(/[^\s,]+/g) ?? [];

function memberIn(text: string): DescribedMember {
  const [, modifier, type = 'void', name, parameters, throws, target = name] = MEMBER.exec(text) ?? [];
  if (name === undefined || target === undefined) throw new Error(`The description of the API has "${text}".`);
  const list = parameters === undefined ? null : listIn(parameters);
  return { modifier: modifier as DescribedMember['modifier'], type, name, parameters: list, throws, target };
}

function parse(description: string): DescribedClass[] {
  const classes: DescribedClass[] = [];
  let packageName = '';
  for (const line of description.split('\n')) {
    const [, kind, name = '', parent, others = ''] = HEADER.exec(line) ?? [];
    if (line.startsWith('package ')) packageName = line.slice('package '.length);
    else if (kind === 'interface')
      classes.push({ packageName, name, kind, parent: undefined, interfaces: listIn(parent ?? ''), members: [] });
    else if (kind !== undefined)
      classes.push({ packageName, name, kind, parent, interfaces: listIn(others), members: [] });
    else classes.at(-1)?.members.push(...(line.match(/[^;\s][^;]*/g) ?? []).map(memberIn));
  }
  return classes;
}

/** Each after those that it extends. */
export const DESCRIBED: readonly DescribedClass[] = parse(DESCRIPTION);

const PACKAGES = new Map([
  ...DESCRIBED.map(({ name, packageName }) => [name, packageName] as const),
  ...Object.entries({
    'java.lang': 'Object String Runnable Comparable Error',
    'java.io': 'File IOException PrintStream Serializable',
    'java.util': 'List Random Vector',
    'java.awt': 'Color Graphics2D',
  }).flatMap(([packageName, names]) => names.split(' ').map((name) => [name, packageName] as const)),
]);

/** A type of the description, with the package before each class. */
export const qualified = (type: string): string =>
  type.replace(/[\w.]+/g, (name) => (PACKAGES.has(name) ? `${PACKAGES.get(name)}.${name}` : name));

/** What holds the static members of a class, or makes its instances, in our API. */
export const counterpartOf = ({ name }: DescribedClass): Record<string, unknown> | undefined => Reflect.get(api, name);

/** The value of a static field. A junior's colours are numbers in Java. */
export function constantOf(owner: DescribedClass, { name }: DescribedMember): number {
  const value = counterpartOf(owner)?.[name];
  return typeof value === 'string' ? parseInt(value.slice(1), 16) : (value as number);
}
