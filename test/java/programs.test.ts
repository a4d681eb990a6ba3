import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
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

  test.runIf(isWanted('Exceptions Lambdas'))('a mutated class is refused, or runs until it ends or is stopped', () => {
    const sound = classPathOf(folder);
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 2 });
    const outcomes = new Set();
    const property = fc.property(fc.constantFrom('Exceptions', 'Lambdas'), fc.noBias(changes), (name, list) => {
      const bytes = Uint8Array.from(sound.read(name));
      // The code is in the second half, and a change to it is the likeliest to get through.
      for (const [back, byte] of list) bytes[bytes.length - 1 - (back % (bytes.length >> (byte & 1)))] = byte;
      try {
        runTranslated({ ...sound, read: (wanted) => (wanted === name ? bytes : sound.read(wanted)) }, name, 2e6);
        outcomes.add('ran');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        outcomes.add('refused');
      }
    });
    fc.assert(property, { numRuns: Number(process.env.JAVA_MUTANTS ?? 100) });
    expect(outcomes.size).toBe(2);
  });
});
