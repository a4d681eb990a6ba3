import { constantOf, DESCRIBED, type DescribedClass, type DescribedMember, qualified } from './declarations.ts';

/** They are for programs that run battles, but a robot may have imported all of one, and use nothing. */
const ENGINE_PACKAGES = ['robocode.control', 'robocode.control.events', 'robocode.control.snapshot'];

const pathOf = (packageName: string, name: string): string => `${packageName.replaceAll('.', '/')}/${name}.java`;

/** The sources that `javac` needs to compile a robot, by path. They declare the API, and do nothing. */
export function stubSources(): Map<string, string> {
  return new Map([
    ...DESCRIBED.map((one) => [pathOf(one.packageName, one.name), stubOf(one)] as const),
    ...ENGINE_PACKAGES.map((name) => [pathOf(name, 'Unused'), `package ${name};\n\nclass Unused {}\n`] as const),
    [pathOf('robocode.annotation', 'SafeStatic'), 'package robocode.annotation;\n\npublic @interface SafeStatic {}\n'],
  ]);
}

function stubOf(owner: DescribedClass): string {
  const { packageName, kind, name, parent, interfaces, members } = owner;
  const clause = (word: string, types: readonly string[]): string =>
    types.length > 0 ? ` ${word} ${types.map(qualified).join(', ')}` : '';
  const parents =
    clause('extends', parent === undefined ? [] : [parent]) +
    clause(kind === 'interface' ? 'extends' : 'implements', interfaces);
  const body = members.map((member) => `  public ${declarationOf(owner, member)}\n`).join('');
  return `package ${packageName};\n\npublic ${kind} ${name}${parents} {\n${body}}\n`;
}

function declarationOf(owner: DescribedClass, member: DescribedMember): string {
  const { modifier, type, name, parameters, throws } = member;
  const typed = `${qualified(type)} ${name}`;
  if (parameters === null)
    return modifier === 'static' ? `static final ${typed} = ${constantOf(owner, member)};` : `${typed};`;
  const list = `(${parameters.map((one, index) => `${qualified(one)} arg${index}`).join(', ')})${throws ? ` throws ${qualified(throws)}` : ''}`;
  if (name === 'new')
    return `${owner.name}${list} {${owner.parent === 'java.io.OutputStreamWriter' ? ' super(null); ' : ''}}`;
  if (owner.kind === 'interface' || modifier === 'abstract') return `abstract ${typed}${list};`;
  return `${modifier === 'static' ? 'static ' : ''}native ${typed}${list};`;
}
