import { startWorker } from '../node/executors/redis/worker.ts';
import { numberFlag } from './flags/values.ts';
import { notify } from './output/terminal.ts';

export async function worker(flags: { readonly redis: string; readonly jobs?: string }): Promise<void> {
  const running = await startWorker(flags.redis, { jobs: numberFlag('--jobs', flags.jobs), onNotice: notify });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void running.close());
  await running.done;
}
