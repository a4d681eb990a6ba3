import { readFileSync } from 'node:fs';
import inspector from 'node:inspector';
import { pathToFileURL } from 'node:url';
import remapping from '@jridgewell/remapping';
import { InputError } from '../../core/input-error.ts';
import { SCRIPT_NAME } from '../../runtimes/script/places.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { realPath } from '../files/input-files.ts';
import type { PreparedJob } from './run-battle.ts';

/** Gives a job whose scripts lead a debugger to the authors' files, once a debugger is listening. */
export function debuggable(job: PreparedJob, notify: (notice: string) => void): PreparedJob {
  const bundles = job.bundles.map((bundle, ordinal) =>
    (bundle.runtime ?? 'script') === 'script' ? withSourceMap(bundle, job.pathOf(bundle.hash), ordinal) : bundle,
  );
  // An editor that starts the command has already opened the inspector, and attached to it.
  if (inspector.url() === undefined) awaitDebugger(notify);
  return { ...job, bundles };
}

function awaitDebugger(notify: (notice: string) => void): void {
  inspector.open();
  if (inspector.url() === undefined) {
    throw new InputError(
      `--debug cannot listen on port ${process.debugPort}. Stop what uses it, or set NODE_OPTIONS=--inspect-port=0 to take any.`,
    );
  }
  notify('Waiting for a debugger. In VS Code, run "Debug: Attach to Node Process"; in Chrome, open chrome://inspect.');
  inspector.waitForDebugger();
  // Node would otherwise stay until the debugger leaves.
  process.once('beforeExit', () => inspector.close());
}

function withSourceMap(bundle: BotBundle, path: string, ordinal: number): BotBundle {
  const main = pathToFileURL(realPath(path));
  const map = remapping([...bundle.maps], (source, original) => {
    const url = new URL(source, main);
    original.source = url.href;
    original.ignore = url.protocol !== 'file:';
    if (!original.ignore) original.content = readFileSync(url, 'utf8');
    return null;
  });
  // Debuggers set breakpoints by a script's address, so each bot needs its own. The last such comment counts.
  const address = `//# sourceURL=bot-${ordinal + 1}/${SCRIPT_NAME}`;
  const inline = `//# sourceMappingURL=data:application/json;base64,${Buffer.from(map.toString()).toString('base64')}`;
  return { ...bundle, code: [bundle.code, address, inline].join('\n') };
}
