import { Queue } from 'bullmq';
import { InputError } from '../../../core/input-error.ts';
import type { BattleSpec, BotBundle } from '../../../spec/spec.ts';
import { SystemFailure } from '../../files/system-failure.ts';
import type { Executor } from '../executor.ts';
import { hasMeasures, type MeasuredResult, type MeasureName } from '../measures.ts';
import { RedisLink } from './link.ts';
import {
  codeKey,
  describeMisfit,
  type Order,
  type Peer,
  PREFIX,
  packBundle,
  parseReply,
  QUEUE,
  VERSION,
} from './protocol.ts';

/** The code of a run that was killed stays this long. One that lives keeps renewing it. */
const CODE_SECONDS = 600;
/** Enough that a worker finds its next battle waiting, however short they are. */
const BATTLES_PER_JOB = 8;
/** Workers that are started together with the run are not missed. */
const PATIENCE_MS = 1000;

/**
 * Connects to the Redis at `url`, through which battles go to `affect-arena worker` processes. Rejects with an
 * `InputError` if it cannot be used. `onNotice` is told when battles wait for want of workers.
 */
export async function connectRedisExecutor(
  url: string,
  { onNotice = console.error }: { readonly onNotice?: (notice: string) => void } = {},
): Promise<Executor> {
  const link = new RedisLink(url, 'tournament', 0);
  const executor = new RedisExecutor(link, onNotice, await link.open());
  await executor.ready;
  return executor;
}

interface Pending {
  readonly spec: BattleSpec;
  readonly measures: readonly MeasureName[];
  resolve(result: MeasuredResult): void;
  reject(error: unknown): void;
}

class RedisExecutor implements Executor {
  capacity = BATTLES_PER_JOB;
  readonly ready: Promise<unknown>;
  private readonly link: RedisLink;
  private readonly queue: Queue<Order>;
  private readonly codeKey: string;
  private readonly notify: (notice: string) => void;
  private readonly pending = new Map<number, Pending>();
  private readonly sentHashes = new Set<string>();
  private tickets = 0;
  private servedAt = performance.now();
  private lastNotice = '';
  private closing: Promise<void> | undefined;

  constructor(link: RedisLink, notify: (notice: string) => void, peers: readonly Peer[]) {
    this.link = link;
    this.notify = notify;
    this.codeKey = codeKey(link.id);
    this.queue = new Queue(QUEUE, {
      connection: link.commands,
      prefix: PREFIX,
      skipVersionCheck: true,
      streams: { events: { maxLen: 1 } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    this.queue.on('error', (error) => link.fail(error));
    const madeKey = link.commands.hset(this.codeKey, 'version', VERSION).then(() => this.renewCode());
    this.ready = link.attempt(Promise.all([madeKey, this.queue.waitUntilReady()]));
    link.onMessage = (text) => this.hear(text);
    link.onBeat = (present) => {
      this.countWorkers(present);
      this.renewCode().catch((error) => link.fail(error));
    };
    link.over.catch((error) => {
      for (const { reject } of this.pending.values()) reject(error);
    });
    this.countWorkers(peers);
  }

  play(
    spec: BattleSpec,
    bundles: readonly BotBundle[],
    measures: readonly MeasureName[] = [],
  ): Promise<MeasuredResult> {
    return new Promise((resolve, reject) => {
      const ticket = ++this.tickets;
      this.pending.set(ticket, { spec, measures, resolve, reject });
      const fresh = bundles.filter(({ hash }) => !this.sentHashes.has(hash));
      for (const { hash } of fresh) this.sentHashes.add(hash);
      // One connection keeps its commands in order, so the code is there before any battle that needs it.
      const uploads = fresh.map((bundle) => this.link.commands.hset(this.codeKey, bundle.hash, packBundle(bundle)));
      const job = this.queue.add(
        'battle',
        { run: this.link.id, ticket, spec, measures },
        { jobId: this.jobId(ticket) },
      );
      this.link.attempt(Promise.all([...uploads, job])).catch(reject);
    });
  }

  close(): Promise<void> {
    this.closing ??= this.link
      .close(async () => {
        await Promise.all([...this.pending.keys()].map((ticket) => this.queue.remove(this.jobId(ticket))));
        await this.link.commands.del(this.codeKey);
      })
      .then(() => this.queue.close());
    return this.closing;
  }

  private jobId(ticket: number): string {
    return `${this.link.id}-${ticket}`;
  }

  private async renewCode(): Promise<void> {
    if ((await this.link.commands.expire(this.codeKey, CODE_SECONDS)) === 0)
      throw new Error("it no longer holds this run's data");
  }

  /** A battle whose worker was given up for dead may be answered twice. Only the first answer finds its ticket. */
  private hear(text: string): void {
    const reply = parseReply(text);
    if (reply === undefined) {
      this.link.fail(new Error('it passed on something that is no result of a battle'));
      return;
    }
    const pending = this.pending.get(reply.ticket);
    if (pending === undefined) return;
    this.pending.delete(reply.ticket);
    if ('refusal' in reply) pending.reject(new InputError(reply.refusal));
    else if ('failure' in reply)
      pending.reject(new SystemFailure(`A worker could not play a battle. ${reply.failure}`));
    else if (isResultOf(pending, reply.result)) pending.resolve(reply.result);
    else pending.reject(new SystemFailure('A worker sent the result of another battle. Find out who uses this Redis.'));
  }

  private countWorkers(peers: readonly Peer[]): void {
    const workers = peers.filter(({ role }) => role === 'worker');
    const jobs = workers.reduce((sum, worker) => sum + (worker.version === VERSION ? worker.jobs : 0), 0);
    this.capacity = BATTLES_PER_JOB * Math.max(1, jobs);
    if (jobs > 0 || this.pending.size === 0) this.servedAt = performance.now();
    if (jobs > 0 && this.lastNotice !== '') {
      this.notify('A worker has connected.');
      this.lastNotice = '';
    }
    if (performance.now() - this.servedAt < PATIENCE_MS) return;
    const notice = waitingNotice(this.link.address.shown, workers);
    if (notice !== this.lastNotice) this.notify(notice);
    this.lastNotice = notice;
  }
}

function isResultOf({ spec: { settings, contestants }, measures }: Pending, result: MeasuredResult): boolean {
  const isAlike = result.seed === settings.seed && result.rounds === settings.rounds;
  return isAlike && result.results.length === contestants.length && hasMeasures(result, measures);
}

function waitingNotice(url: string, [misfit]: readonly Peer[]): string {
  return misfit === undefined
    ? `No worker is connected, so the battles wait. Start one with: affect-arena worker --redis ${url}`
    : `The battles wait: they are refused by a worker of ${describeMisfit(misfit.version)}. Install the same affect-arena on every machine.`;
}
