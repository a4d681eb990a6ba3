import { basename, dirname, extname, join, sep } from 'node:path';

// A Java project is handed in whole, with much that its author did not write or does not mean to play.

/** Robocode's own robots, and Maven's and Gradle's place for tests. */
const EXAMPLES = /\/(sample(ex|sentry|team)?|src\/test)\/.*\.(java|class|team)$/;
/** What compilers, packagers and `javadoc` write, and libraries. */
const PRODUCTS = /\/(bin|build|classes|dist|libs?|out|target)\/.*\.(class|jar|team)$|\/(api|java)?docs?\/.*\.js$/;

/** The test of whether one of an entrant's `paths` matches. The folders that they all share play no part. */
function matching(pattern: RegExp, paths: readonly string[]): (path: string) => boolean {
  const [first = [], ...others] = paths.map((path) => path.split(sep));
  const shared = first.findIndex((part, depth) => others.some((other) => other[depth] !== part));
  return (path) => pattern.test(`/${path.split(sep).slice(shared).join('/')}`);
}

export const examplesAmong = (paths: readonly string[]) => matching(EXAMPLES, paths);
export const productsAmong = (paths: readonly string[]) => matching(PRODUCTS, paths);

/** Leaves out each class file whose source is there too, in a folder of the same name, as `bin/my` is for `src/my`. */
export function withoutCompiled(paths: readonly string[]): string[] {
  const keyOf = (path: string): string => join(basename(dirname(path)), basename(path, extname(path)));
  const sources = new Set(paths.filter((path) => path.endsWith('.java')).map(keyOf));
  return paths.filter((path) => !path.endsWith('.class') || !sources.has(keyOf(path)));
}
