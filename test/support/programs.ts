import { describe, test } from 'vitest';
import { findProgram } from './find-program.ts';

const DEBIAN_PACKAGES = { WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb', javac: 'default-jdk-headless' };

/**
 * A suite that needs a program: one name, or several that would each do. `body` is given its path. Without the program
 * the suite is skipped aloud, and in CI it fails.
 */
export function describeWith(program, title, body) {
  const names = [program].flat();
  const path = findProgram(...names);
  if (path !== undefined) return describe(title, () => body(path));
  const reason = `${names[0]} is not on PATH. On Debian: apt-get install ${DEBIAN_PACKAGES[names[0]] ?? names[0]}`;
  if (!['', '0', 'false'].includes(process.env.CI ?? '')) {
    return test(title, () => {
      throw new Error(`CI may skip nothing, but ${reason}`);
    });
  }
  // The reporter may hide what goes through `console`.
  process.stderr.write(`Skipped the tests of "${title}": ${reason}\n`);
  return describe.skip(title, () => body(names[0]));
}
