import type { Manifest } from '../../src/runtimes/runtime.ts';
import type { Code } from '../model/own-entrant.ts';
import { startWorker } from './live-battle.ts';
import type { Describe, WorkerReport } from './protocol.ts';

const LONGEST_LOAD_MS = 5000;

/** Runs the user's code in a worker to learn whom it enters. Null if it does not load. */
export function readManifest({ spec, bundles }: Code): Promise<Manifest | null> {
  const worker = startWorker();
  return new Promise<Manifest | null>((resolve) => {
    worker.onerror = () => resolve(null);
    worker.onmessage = ({ data }: MessageEvent<WorkerReport>) => {
      if ('played' in data) setTimeout(resolve, LONGEST_LOAD_MS, null);
      else resolve('manifest' in data ? data.manifest : null);
    };
    worker.postMessage({ contestants: [spec], bundles } satisfies Describe);
  }).finally(() => worker.terminate());
}
