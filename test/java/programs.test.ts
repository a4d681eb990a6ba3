import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeWith } from '../support/programs.ts';
import { classPathOf, compile, javaVersion, runOnJvm, runTranslated } from './jvm.ts';
import { randomProgram } from './random-program.ts';

const PROGRAMS = join(import.meta.dirname, 'programs');
const FIRST_SEED = Number(process.env.FC_SEED ?? 2012);
/** A pattern, to compile and run only some programs. */
const isWanted = (name) => new RegExp(process.env.JAVA_ONLY ?? '').test(name);

const written = readdirSync(PROGRAMS, { recursive: true, encoding: 'utf8' }).filter(
  (path) => /[\\/].*\.java$/.test(path) && isWanted(path),
);
const random = [0, 1, 2].map((offset) => `Random${FIRST_SEED + offset}`).filter(isWanted);
const nameOf = (path) => basename(path, '.java');

describeWith('javac', 'translated Java', (javac) => {
  const folder = mkdtempSync(join(tmpdir(), 'affect-arena-java-'));
  let expected = new Map();

  beforeAll(() => {
    const version = javaVersion(javac);
    const paths = written.filter((path) => version >= 21 || !path.startsWith('java21'));
    for (const name of random) writeFileSync(join(folder, `${name}.java`), randomProgram(name));
    const sources = ['RunAll.java', 'Show.java', ...paths].map((path) => join(PROGRAMS, path));
    compile(javac, [...sources, ...random.map((name) => join(folder, `${name}.java`))], folder);
    expected = runOnJvm(javac, folder, [...paths.map(nameOf), ...random]);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test.for([...written.map(nameOf), ...random])('%s prints what it prints on a JVM', (name, { skip }) => {
    skip(!expected.has(name), 'It needs JDK 21.');
    expect(expected.get(name).length).toBeGreaterThan(1);
    expect(runTranslated(classPathOf(folder), name)).toEqual(expected.get(name));
  });
});
