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
  return new RedisWorker(link, pool, onNotice);
}

class RedisWorker implements RunningWorker {
  readonly done: Promise<void>;
  private readonly link: RedisLink;
  private readonly pool: LocalExecutor;
  private readonly notify: (notice: string) => void;
  private readonly worker: Worker;
  private readonly bundles = new Map<string, Promise<BotBundle>>();
  private codeHeld = 0;
  private runs = new Set<string>();
  private closing: Promise<void> | undefined;

  constructor(link: RedisLink, pool: LocalExecutor, notify: (notice: string) => void) {
    this.link = link;
    this.pool = pool;
    this.notify = notify;
    this.worker = new Worker(QUEUE, ({ data }) => this.take(data), {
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
    this.worker.on('error', (error) => error.name === 'ReplyError' && link.fail(error));
    link.onBeat = (peers) => this.greet(peers);
    this.done = link.over.catch(async (error) => {
      const wasAsked = this.closing !== undefined;
      await this.close();
      if (!wasAsked) throw error;
    });
    this.done.catch(() => {});
  }

  close(): Promise<void> {
    this.closing ??= Promise.all([this.pool.close(), this.link.close(() => this.worker.close(true))]).then(() => {});
    return this.closing;
  }

  private async take(data: unknown): Promise<void> {
    const order = orderSchema.safeParse(data).data;
    if (order === undefined) return this.notify('Dropped a job that is no battle of a run.');
    const { commands, address } = this.link;
    const channel = channelOf(address.db, { role: 'tournament', version: VERSION, id: order.run, jobs: 0 });
    try {
      // A run that was killed leaves battles that nobody waits for.
      const isAwaited = this.runs.has(order.run) || (await commands.pubsub('NUMSUB', channel))[1] !== 0;
      if (!isAwaited) return;
      const answer = await this.answer(order);
      if (this.closing !== undefined) throw new Error('The worker was closed during a battle.');
      // The reply goes before the job is marked done, so a death in between repeats the battle and never loses it.
      await this.link.attempt(commands.publish(channel, JSON.stringify({ ticket: order.ticket, ...answer })));
      this.worker.concurrency = this.pool.appetite;
    } catch {
      // This leaves the job in the queue, where its lock runs out.
      throw new WaitingError();
    }
  }

  private async answer({ run, spec: input, measures }: Order): Promise<Answer> {
    try {
      const spec = checkedSpec(input);
      const bundles = await Promise.all(hashesIn(spec.contestants).map((hash) => this.bundle(run, hash)));
      return { result: await this.pool.play(spec, bundles, measures) };
    } catch (error) {
      const { message } = error as Error;
      return error instanceof InputError ? { refusal: message } : { failure: message };
    }
  }

  private bundle(run: string, hash: string): Promise<BotBundle> {
    const held = this.bundles.get(hash);
    // A fetch that failed was another battle's, perhaps of a run that has since gone.
    const bundle = held?.catch(() => this.fetch(run, hash)) ?? this.fetch(run, hash);
    this.bundles.set(hash, bundle);
    return bundle;
  }

  private async fetch(run: string, hash: string): Promise<BotBundle> {
    const text = await this.link.attempt(this.link.commands.hget(codeKey(run), hash));
    if (text === null) throw new Error(`Redis does not hold the code ${hash}. Run the command again.`);
    this.codeHeld += text.length;
    if (this.codeHeld > MAX_CODE_HELD) {
      this.bundles.clear();
      this.codeHeld = 0;
    }
    return unpackBundle(hash, text);
  }

  private greet(peers: readonly Peer[]): void {
    const present = peers.filter(({ role }) => role === 'tournament');
    for (const { id, version } of present) {
      if (this.runs.has(id)) continue;
      this.notify(
        version === VERSION
          ? 'A run has connected.'
          : `Refused a run of ${describeMisfit(version)}. Install the same affect-arena on every machine.`,
      );
    }
    this.runs = new Set(present.map(({ id }) => id));
  }
}
