import { Queue } from 'bullmq';
import { InputError } from '../../../core/input-error.ts';
import type { BattleSpec } from '../../../spec/spec.ts';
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

interface Pending {
  readonly spec: BattleSpec;
  readonly measures: readonly MeasureName[];
  resolve(result: MeasuredResult): void;
  reject(error: unknown): void;
}

/**
 * Connects to the Redis at `url`, through which battles go to `affect-arena worker` processes. Rejects with an
 * `InputError` if it cannot be used. `onNotice` is told when battles wait for want of workers.
 */
export async function connectRedisExecutor(
  url: string,
  { onNotice = console.error }: { readonly onNotice?: (notice: string) => void } = {},
): Promise<Executor> {
  const link = new RedisLink(url, 'tournament', 0);
  const peers = await link.open();
  const key = codeKey(link.id);
  const jobId = (ticket: number): string => `${link.id}-${ticket}`;
  const pending = new Map<number, Pending>();
  const sentHashes = new Set<string>();
  let tickets = 0;
  let servedAt = performance.now();
  let lastNotice = '';
  let closing: Promise<void> | undefined;
  const executor = { capacity: BATTLES_PER_JOB, play, close };
  const queue = new Queue<Order>(QUEUE, {
    connection: link.commands,
    prefix: PREFIX,
    skipVersionCheck: true,
    streams: { events: { maxLen: 1 } },
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  queue.on('error', (error) => link.fail(error));
  link.onMessage = hear;
  link.onBeat = (present) => {
    countWorkers(present);
    renewCode().catch((error) => link.fail(error));
  };
  link.over.catch((error) => {
    for (const { reject } of pending.values()) reject(error);
  });
  countWorkers(peers);
  const madeKey = link.commands.hset(key, 'version', VERSION).then(renewCode);
  await link.attempt(Promise.all([madeKey, queue.waitUntilReady()]));
  return executor;

  function play(...[spec, bundles, measures = []]: Parameters<Executor['play']>): Promise<MeasuredResult> {
    return new Promise((resolve, reject) => {
      const ticket = ++tickets;
      pending.set(ticket, { spec, measures, resolve, reject });
      const fresh = bundles.filter(({ hash }) => !sentHashes.has(hash));
      for (const { hash } of fresh) sentHashes.add(hash);
      // One connection keeps its commands in order, so the code is there before any battle that needs it.
      const uploads = fresh.map((bundle) => link.commands.hset(key, bundle.hash, packBundle(bundle)));
      const job = queue.add('battle', { run: link.id, ticket, spec, measures }, { jobId: jobId(ticket) });
      link.attempt(Promise.all([...uploads, job])).catch(reject);
    });
  }

  function close(): Promise<void> {
    closing ??= link
      .close(async () => {
        await Promise.all([...pending.keys()].map((ticket) => queue.remove(jobId(ticket))));
        await link.commands.del(key);
      })
      .then(() => queue.close());
    return closing;
  }

  async function renewCode(): Promise<void> {
    if ((await link.commands.expire(key, CODE_SECONDS)) === 0) throw new Error("it no longer holds this run's data");
  }

  /** A battle whose worker was given up for dead may be answered twice. Only the first answer finds its ticket. */
  function hear(text: string): void {
    const reply = parseReply(text);
    if (reply === undefined) {
      link.fail(new Error('it passed on something that is no result of a battle'));
      return;
    }
    const battle = pending.get(reply.ticket);
    if (battle === undefined) return;
    pending.delete(reply.ticket);
    if ('refusal' in reply) battle.reject(new InputError(reply.refusal));
    else if ('failure' in reply) battle.reject(new SystemFailure(`A worker could not play a battle. ${reply.failure}`));
    else if (isResultOf(battle, reply.result)) battle.resolve(reply.result);
    else battle.reject(new SystemFailure('A worker sent the result of another battle. Find out who uses this Redis.'));
  }

  function countWorkers(peers: readonly Peer[]): void {
    const workers = peers.filter(({ role }) => role === 'worker');
    const jobs = workers.reduce((sum, worker) => sum + (worker.version === VERSION ? worker.jobs : 0), 0);
    executor.capacity = BATTLES_PER_JOB * Math.max(1, jobs);
    if (jobs > 0 || pending.size === 0) servedAt = performance.now();
    if (jobs > 0 && lastNotice !== '') {
      onNotice('A worker has connected.');
      lastNotice = '';
    }
    if (performance.now() - servedAt < PATIENCE_MS) return;
    const notice = waitingNotice(link.address.shown, workers);
    if (notice !== lastNotice) onNotice(notice);
    lastNotice = notice;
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
