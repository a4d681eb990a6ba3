import { WaitingError, Worker } from 'bullmq';
import { InputError } from '../../../core/input-error.ts';
import { type BotBundle, hashesIn } from '../../../spec/spec.ts';
import { LocalExecutor } from '../local.ts';
import { RedisLink } from './link.ts';
import {
  type Answer,
  channelOf,
  checkedSpec,
  codeKey,
  describeMisfit,
  type Order,
  orderSchema,
  type Peer,
  PREFIX,
  QUEUE,
  unpackBundle,
  VERSION,
} from './protocol.ts';

/** The battles of a worker that has been silent this long go to others. Battles run in other processes, so it is never busy. */
const LOCK_MS = 10_000;
/** A stall loses no lock, and so repeats no battle, unless it is nearly as long as a lock. */
const RENEW_LOCK_MS = 1000;
const LOOK_FOR_STALLED_MS = 500;
/** In characters. Past it the worker forgets the code that it holds, and fetches again what it needs. */
const MAX_CODE_HELD = 128_000_000;

/** How a worker plays. */
export interface WorkerOptions {
  /** The most battles played at once. One for each core by default. */
  readonly jobs?: number;
  /** Is told of runs that connect, and of what is refused. */
  readonly onNotice?: (notice: string) => void;
}

/** A worker that is playing the battles of runs. */
export interface RunningWorker {
  /** Resolves once the worker is closed, and rejects if Redis fails. */
  readonly done: Promise<void>;
  /** Stops at once. The battles that it was playing go to other workers. */
  close(): Promise<void>;
}

export async function startWorker(
  url: string,
  { jobs, onNotice = () => {} }: WorkerOptions = {},
): Promise<RunningWorker> {
  const pool = new LocalExecutor({ jobs });
  const link = new RedisLink(url, 'worker', pool.jobs);
  await link.open();
  onNotice(`Ready for battles from ${link.address.shown}, ${pool.jobs} at a time, with version ${VERSION}.`);
  const code = new Map<string, Promise<BotBundle>>();
  let codeHeld = 0;
  let runs = new Set<string>();
  let closing: Promise<void> | undefined;
  const worker = new Worker(QUEUE, ({ data }) => take(data), {
    connection: link.commands,
    prefix: PREFIX,
    skipVersionCheck: true,
    concurrency: pool.appetite,
    lockDuration: LOCK_MS,
    lockRenewTime: RENEW_LOCK_MS,
    stalledInterval: LOOK_FOR_STALLED_MS,
    // No bot can kill a worker, so a battle is never to blame for the workers that died under it.
    maxStalledCount: 1_000_000,
    runRetryDelay: LOOK_FOR_STALLED_MS,
    removeOnComplete: { count: 0 },
    removeOnFail: { count: 0 },
  });
  // Its other errors are about locks that ran out, and such a battle is simply played again.
  worker.on('error', (error) => error.name === 'ReplyError' && link.fail(error));
  link.onBeat = greet;
  const done = link.over.catch(async (error) => {
    const wasAsked = closing !== undefined;
    await close();
    if (!wasAsked) throw error;
  });
  done.catch(() => {});
  return { done, close };

  function close(): Promise<void> {
    closing ??= Promise.all([pool.close(), link.close(() => worker.close(true))]).then(() => {});
    return closing;
  }

  async function take(data: unknown): Promise<void> {
    const order = orderSchema.safeParse(data).data;
    if (order === undefined) return onNotice('Dropped a job that is no battle of a run.');
    const { commands, address } = link;
    const channel = channelOf(address.db, { role: 'tournament', version: VERSION, id: order.run, jobs: 0 });
    try {
      // A run that was killed leaves battles that nobody waits for.
      const isAwaited = runs.has(order.run) || (await commands.pubsub('NUMSUB', channel))[1] !== 0;
      if (!isAwaited) return;
      const answer = await answerTo(order);
      if (closing !== undefined) throw new Error('The worker was closed during a battle.');
      // The reply goes before the job is marked done, so a death in between repeats the battle and never loses it.
      await link.attempt(commands.publish(channel, JSON.stringify({ ticket: order.ticket, ...answer })));
      worker.concurrency = pool.appetite;
    } catch {
      // This leaves the job in the queue, where its lock runs out.
      throw new WaitingError();
    }
  }

  async function answerTo({ run, spec: input, measures }: Order): Promise<Answer> {
    try {
      const spec = checkedSpec(input);
      const bundles = await Promise.all(hashesIn(spec.contestants).map((hash) => bundleOf(run, hash)));
      return { result: await pool.play(spec, bundles, measures) };
    } catch (error) {
      const { message } = error as Error;
      return error instanceof InputError ? { refusal: message } : { failure: message };
    }
  }

  function bundleOf(run: string, hash: string): Promise<BotBundle> {
    const held = code.get(hash);
    // A fetch that failed was another battle's, perhaps of a run that has since gone.
    const bundle = held?.catch(() => download(run, hash)) ?? download(run, hash);
    code.set(hash, bundle);
    return bundle;
  }

  async function download(run: string, hash: string): Promise<BotBundle> {
    const text = await link.attempt(link.commands.hget(codeKey(run), hash));
    if (text === null) throw new Error(`Redis does not hold the code ${hash}. Run the command again.`);
    codeHeld += text.length;
    if (codeHeld > MAX_CODE_HELD) {
      code.clear();
      codeHeld = 0;
    }
    return unpackBundle(hash, text);
  }

  function greet(peers: readonly Peer[]): void {
    const present = peers.filter(({ role }) => role === 'tournament');
    for (const { id, version } of present) {
      if (runs.has(id)) continue;
      onNotice(
        version === VERSION
          ? 'A run has connected.'
          : `Refused a run of ${describeMisfit(version)}. Install the same affect-arena on every machine.`,
      );
    }
    runs = new Set(present.map(({ id }) => id));
  }
}
