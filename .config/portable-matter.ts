import { fileURLToPath } from 'node:url';

const MATHS = fileURLToPath(new URL('../src/core/maths.ts', import.meta.url));
const MATTER = /[\\/]matter-js[\\/]build[\\/]matter\.js(\?|$)/;
const INEXACT = /\bMath\.(?!(?:PI|abs|ceil|floor|max|min|round|sqrt)\b)(\w+)/g;

/**
 * For rolldown, vite and vitest: makes matter-js a module that imports our portable maths, and leaves the global `Math`
 * alone. If a new version uses a function that we lack, the import fails the build.
 */
export const portableMatter = () => ({
  name: 'portable-matter',
  enforce: 'pre' as const,
  // Left to themselves, vitest and vite's server load dependencies without asking plugins.
  config: () => ({ optimizeDeps: { exclude: ['matter-js'] }, test: { server: { deps: { inline: ['matter-js'] } } } }),
  transform: {
    filter: { id: MATTER },
    handler(source: string) {
      const names = new Set(Array.from(source.matchAll(INEXACT), ([, name]) => `${name} as portable_${name}`));
      const code = [
        `import { ${[...names].join(', ')} } from ${JSON.stringify(MATHS)};`,
        'const module = { exports: {} }, exports = module.exports;',
        source.replace(INEXACT, 'portable_$1'),
        'export default module.exports;',
      ].join('\n');
      return { code, map: null };
    },
  },
});
