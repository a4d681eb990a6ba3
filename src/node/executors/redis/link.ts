import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import { Redis } from 'ioredis';
import { InputError } from '../../../core/input-error.ts';
import { causeOf } from '../../files/input-files.ts';
import { SystemFailure } from '../../files/system-failure.ts';
import { parseRedisUrl, type RedisAddress } from './address.ts';
import { channelOf, channelPrefix, type Peer, PREFIX, peerOf, QUEUE, VERSION } from './protocol.ts';

const BEAT_MS = 250;
/** Counted in beats, so that a process that was busy or suspended does not take its own silence for the server's. */
const SILENT_BEATS = 60;
/** The oldest that BullMQ supports. */
const OLDEST_REDIS = 5;

/** One step, so that nobody can join between the look and the deletion. */
const DELETE_IF_DESERTED = `if #redis.call('pubsub', 'channels', ARGV[1]) == 0 then redis.call('del', unpack(KEYS)) end`;

/** The connections of a run or worker to Redis. They are never made again: once they fail, the link is over. */
export class RedisLink {
  readonly address: RedisAddress;
  readonly id = randomUUID();
  readonly commands: Redis;
  /** Rejects when the link is over, whether it failed or was closed. */
  readonly over: Promise<never>;
  /** Hears what is published to this peer. */
  onMessage: (text: string) => void = () => {};
  /** Is told who is connected, a few times a second. */
  onBeat: (peers: readonly Peer[]) => void = () => {};
  private readonly subscriber: Redis;
  private readonly channel: string;
  private readonly heart: NodeJS.Timeout;
  /** Racing each command against `over` would keep every one of them in memory. */
  private readonly waiting = new Set<(error: Error) => void>();
  private ending: Error | undefined;
  private silentBeats = 0;
  private isOpen = false;
  private isPinging = false;

  constructor(url: string, role: Peer['role'], jobs: number) {
    this.address = parseRedisUrl(url);
    const { shown: _, isTls, ...login } = this.address;
    this.channel = channelOf(login.db, { role, version: VERSION, id: this.id, jobs });
    this.commands = new Redis({
      ...login,
      tls: isTls ? { servername: isIP(login.host) ? undefined : login.host } : undefined,
      lazyConnect: true,
      retryStrategy: () => null,
      maxRetriesPerRequest: null,
      connectTimeout: SILENT_BEATS * BEAT_MS,
      disconnectTimeout: BEAT_MS,
    });
    this.subscriber = this.commands.duplicate();
    this.over = new Promise((_, reject) => this.waiting.add(reject));
    this.over.catch(() => {});
    for (const client of [this.commands, this.subscriber]) {
      client.on('error', (error) => this.fail(error));
      client.on('end', () => this.fail(new Error('it closed the connection')));
    }
    this.subscriber.on('message', (_, text) => this.onMessage(text));
    this.heart = setInterval(() => this.beat(), BEAT_MS);
  }

  /** Rejects with an `InputError` if Redis cannot be used. */
  async open(): Promise<readonly Peer[]> {
    await this.attempt(Promise.all([this.commands.connect(), this.subscriber.connect()]));
    this.checkVersion(await this.attempt(this.commands.info()));
    await this.attempt(this.subscriber.subscribe(this.channel));
    const peers = await this.attempt(this.peers());
    this.isOpen = true;
    this.silentBeats = 0;
    return peers;
  }

  /** Waits for a command. If it fails so does the link, with an error that is fit to show. */
  attempt<T>(command: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.ending === undefined) this.waiting.add(reject);
      else reject(this.ending);
      command.then(resolve, (error) => this.fail(error)).finally(() => this.waiting.delete(reject));
    });
  }

  /** The library's errors are never passed on: they hold the arguments of their command, which may be the password. */
  fail(error: unknown): void {
    const { shown, password } = this.address;
    const found = causeOf(error).replace(/\.$/, '');
    const cause = password === '' ? found : found.replaceAll(password, '***');
    if (this.isOpen) {
      this.end(new SystemFailure(`Redis at ${shown} failed: ${cause}. Check the server, then run the command again.`));
    } else if (/^(WRONGPASS|NOAUTH)/.test(found)) {
      const cure = 'Give the right one as redis://:PASSWORD@HOST, or in AFFECT_ARENA_REDIS_PASSWORD';
      this.end(new InputError(`Redis at ${shown} ${password === '' ? 'needs a' : 'refused the'} password. ${cure}.`));
    } else {
      this.end(new InputError(`Redis at ${shown} cannot be used: ${cause}. Check the URL, and that the server runs.`));
    }
  }

  /** Runs `tidy`, and leaves. The last to leave deletes the queue, with whatever the killed have left in it. */
  async close(tidy: () => Promise<unknown>): Promise<void> {
    this.onBeat = () => {};
    const leave = async (): Promise<void> => {
      await tidy();
      await this.subscriber.unsubscribe();
      const everyone = `${channelPrefix(this.address.db)}${VERSION}:*`;
      for await (const keys of this.commands.scanStream({ match: `${PREFIX}:${QUEUE}:*`, count: 1000 }))
        if (keys.length > 0) await this.commands.eval(DELETE_IF_DESERTED, keys.length, ...keys, everyone);
    };
    await this.attempt(leave()).catch(() => {});
    this.end(new SystemFailure(`The connection to Redis at ${this.address.shown} was closed.`));
  }

  private checkVersion(info: string): void {
    const version = /^redis_version:([\d.]+)/m.exec(info)?.[1];
    if (version === undefined || Number.parseInt(version, 10) >= OLDEST_REDIS) return;
    const needed = `affect-arena needs ${OLDEST_REDIS}.0 or later. Upgrade the server`;
    this.end(new InputError(`Redis at ${this.address.shown} is version ${version}, but ${needed}.`));
  }

  private end(error: Error): void {
    if (this.ending !== undefined) return;
    this.ending = error;
    clearInterval(this.heart);
    for (const client of [this.commands, this.subscriber]) client.disconnect();
    for (const reject of this.waiting) reject(error);
  }

  private async peers(): Promise<Peer[]> {
    const channels = await this.commands.pubsub('CHANNELS', `${channelPrefix(this.address.db)}*`);
    return (channels as string[]).flatMap(peerOf);
  }

  private beat(): void {
    if (++this.silentBeats > SILENT_BEATS) this.fail(new Error(`no answer in ${(SILENT_BEATS * BEAT_MS) / 1000} s`));
    if (!this.isOpen || this.isPinging) return;
    this.isPinging = true;
    // The other connection may be behind a long upload.
    this.attempt(this.subscriber.ping())
      .then(async () => {
        this.silentBeats = 0;
        this.isPinging = false;
        const peers = await this.attempt(this.peers());
        this.onBeat(peers);
      })
      .catch(() => {});
  }
}
