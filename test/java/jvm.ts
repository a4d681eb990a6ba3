import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DataFolder } from '../../src/api/data-folder.ts';
import { randomStream } from '../../src/core/random.ts';
import { reachableClasses } from '../../src/runtimes/java/classes/reachable.ts';
import { consoleStream } from '../../src/runtimes/java/library/io/print-stream.ts';
import { stubSources } from '../../src/runtimes/java/library/robocode/stubs.ts';
import { translate } from '../../src/runtimes/java/translator/translate.ts';
import { arrayOf } from '../../src/runtimes/java/vm/arrays.ts';
import { Machine } from '../../src/runtimes/java/vm/machine.ts';
import { caught } from '../../src/runtimes/java/vm/support.ts';

/** These halve the CPU time of a short run. */
const QUICK = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xshare:auto'];
const SETTINGS = [
  '-Dfile.encoding=UTF-8',
  '-Dstdout.encoding=UTF-8',
  '-Duser.language=en',
  '-Duser.country=US',
  '-Duser.timezone=UTC',
  '-Djava.awt.headless=true',
];

export const javaVersion = (javac) =>
  Number(/javac (\d+)/.exec(execFileSync(javac, ['-version'], { encoding: 'utf8' }))[1]);

export function compile(javac, sources, folder, flags = []) {
  const args = [
    ...QUICK.map((flag) => `-J${flag}`),
    '-nowarn',
    '-encoding',
    'UTF-8',
    '-d',
    folder,
    ...flags,
    ...sources,
  ];
  const { status, stderr } = spawnSync(javac, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
}

export const ROBOTS = join(import.meta.dirname, 'robots');

/** Compiles robots against the stubs, within `folder`. Gives the root of their classes. */
export function compileRobots(javac, sources, folder) {
  const stubs = [...stubSources()].map(([name, text]) => {
    const path = join(folder, 'stubs', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  });
  compile(javac, [...stubs, ...sources], join(folder, 'robots'));
  return join(folder, 'robots');
}

/** What each class's `main` prints on a real JVM. They run in `folder`, one after another in one process. */
export function runOnJvm(javac, folder, names) {
  const args = [...QUICK, ...SETTINGS, '-cp', '.', 'RunAll', ...names];
  const output = execFileSync(join(dirname(javac), 'java'), args, { cwd: folder, encoding: 'utf8', maxBuffer: 1e8 });
  return new Map(
    output.split('<<next program>>\n').map((text, index) => [names[index], text.replace(/\n$/, '').split('\n')]),
  );
}

export function classPathOf(folder) {
  const pathOf = (name) => join(folder, `${name.replaceAll('.', '/')}.class`);
  return {
    read: (name) => (/^[\w.$]{1,200}$/.test(name) && existsSync(pathOf(name)) ? readFileSync(pathOf(name)) : undefined),
    list: () => [],
  };
}

/** What a class's `main` prints when it is translated. What stops it is printed too, with its place. */
export function runTranslated(classPath, name, fuel = 1e9) {
  const executable = translate(reachableClasses([name], classPath));
  const lines = [];
  let isStopped = false;
  const machine = new Machine(executable, {
    files: new DataFolder(),
    print: (line) => lines.push(line),
    random: randomStream(name),
    elapsed: () => 0,
    foul(kind, message, site) {
      if (!isStopped) lines.push(`${kind} at ${executable.locate(site)[0]}: ${message}`);
      isStopped = true;
      throw site;
    },
    isStopped: () => isStopped,
    allocate() {},
    mustWeigh: () => false,
  });
  machine.fuel = fuel;
  machine.enter();
  try {
    try {
      const { implementation, declaration } = executable.find(name);
      implementation[declaration.methods.find((method) => method.name === 'main').key](
        arrayOf('[Ljava.lang.String;', []),
      );
    } catch (thrown) {
      const exception = caught(thrown);
      consoleStream().println$String(
        `${exception} at ${executable.locate(exception.site)}, from ${exception.site.stack}`,
      );
    }
  } catch (thrown) {
    if (!isStopped) throw thrown;
  } finally {
    machine.leave();
  }
  return lines;
}
