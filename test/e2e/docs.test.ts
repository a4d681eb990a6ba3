import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run, scratchFolder } from '../support/cli.ts';

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);
const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');
const samples = pages.flatMap((page) =>
  [...textOf(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => ({
    file: `${page.replace(/\W/g, '-')}-${index + 1}.ts`,
    code,
  })),
);

// Inside the checkout, `affect-arena` means the built package, as it does for a user who installed it.
const userProject = (files) => scratchFolder(files, join(ROOT, 'dist'));

test('every code sample type-checks against the built package', async () => {
  const folder = userProject(Object.fromEntries(samples.map(({ file, code }) => [file, code])));
  const compilerOptions = {
    strict: true,
    noImplicitOverride: true,
    noEmit: true,
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  expect(samples.length).toBeGreaterThan(3);
  expect(await run(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc')], { cwd: folder })).toMatchObject({
    code: 0,
    stdout: '',
  });
});

test.each(samples)('$file runs, and any bot that it exports fights without a fault', async ({ file, code }) => {
  const main = `
    import { runBattle } from 'affect-arena';
    const { default: entrant } = await import('./${file}');
    const { faults } = entrant ? await runBattle({ contestants: [entrant, 'Walls'], rounds: 2, seed: 1 }) : { faults: [] };
    for (const fault of faults) console.error(fault);`;
  const folder = userProject({ [file]: code, 'main.js': main, 'tsconfig.json': '{}' });
  expect(await run(process.execPath, ['--import', 'tsx', 'main.js'], { cwd: folder })).toMatchObject({
    code: 0,
    stderr: '',
  });
});

test.each(pages)('the links in %s lead somewhere', (page) => {
  const targets = [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
    join(ROOT, page, '..', target),
  );
  for (const target of targets) expect(() => readFileSync(target), target).not.toThrow(/ENOENT/);
});
