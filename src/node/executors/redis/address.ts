import { InputError } from '../../../core/input-error.ts';

/** Where a Redis is, and how to log in to it. */
export interface RedisAddress {
  /** The URL without its user and password, for messages. */
  readonly shown: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly username: string;
  readonly password: string;
  readonly isTls: boolean;
}

const DEFAULT_PORT = 6379;

/** A URL that cannot be read is never quoted, since there is no telling which part of it is the password. */
export function parseRedisUrl(text: string): RedisAddress {
  try {
    const { protocol, host, hostname, port, pathname, search, hash, username, password } = new URL(text);
    if (/^rediss?:$/.test(protocol) && host !== '' && /^(\/\d{0,5})?$/.test(pathname + search + hash))
      return {
        shown: `${protocol}//${host}${pathname}`,
        host: hostname.replace(/^\[|\]$/g, ''),
        port: port === '' ? DEFAULT_PORT : Number(port),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username),
        password: decodeURIComponent(password) || (process.env.AFFECT_ARENA_REDIS_PASSWORD ?? ''),
        isTls: protocol === 'rediss:',
      };
  } catch {
    // The platform's error would quote it.
  }
  throw new InputError(
    'The Redis URL cannot be read. Write redis://HOST:PORT, or rediss:// for TLS; in full, redis://USER:PASSWORD@HOST:PORT/DATABASE. Percent-encode any / ? # or % in the password.',
  );
}
