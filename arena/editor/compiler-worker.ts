import { expose } from 'comlink';
import { build, initialize, type Plugin } from 'esbuild-wasm';
import wasmURL from 'esbuild-wasm/esbuild.wasm?url';
import { bundleBot } from '../../src/runtimes/script/bundler.ts';
import type { BotBundle } from '../../src/spec/spec.ts';

const ready = initialize({ wasmURL, worker: false });

function onlyFile(file: string, contents: string): Plugin {
  return {
    name: 'only-file',
    setup(bundler) {
      bundler.onResolve({ filter: /^/ }, ({ kind, path }) => {
        if (kind === 'entry-point') return { path: `/${file}` };
        const text = `Cannot import "${path}": a bot in this editor is one file, and imports "affect-arena/bot". For more, download it and run \`affect-arena arena FOLDER\`.`;
        return { errors: [{ text }] };
      });
      bundler.onLoad({ filter: /^/, namespace: 'file' }, () => ({ contents, loader: 'ts' }));
    },
  };
}

async function compile(file: string, text: string): Promise<BotBundle> {
  // Bundles are hashed with `crypto.subtle`.
  if (!isSecureContext) throw new Error('Compiling needs a secure page. Serve the arena over HTTPS or from localhost.');
  await ready;
  return bundleBot(build, { file, folder: '/', shownFolder: '', files: onlyFile(file, text) });
}

export type Compile = typeof compile;

expose(compile);
