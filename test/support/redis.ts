import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Redis } from 'ioredis';
import { expect, onTestFinished, vi } from 'vitest';
import { CLI, scratchFolder } from './cli.ts';

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** Starts a program that is killed when the test ends. `output` grows as it prints. */
function background(program, args) {
  const child = spawn(program, args);
  const started = { child, stdout: '', stderr: '', code: once(child, 'close').then(([code]) => code) };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (started[stream] += text));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await started.code;
  });
  return started;
}

export const backgroundCli = (...args) => background(process.execPath, [CLI, ...args]);

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A Redis of this test's own on loopback, and a client of it. */
export async function startRedis(program, password = '') {
  const port = await freePort();
  const settings = { bind: '127.0.0.1', port, save: '', dir: scratchFolder(), requirepass: password };
  const server = background(
    program,
    Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]),
  );
  await eventually(() => expect(server.stdout).toMatch(/ready to accept/i));
  const client = new Redis({ host: '127.0.0.1', port, password, lazyConnect: true, retryStrategy: () => null });
  client.on('error', () => {});
  onTestFinished(() => client.disconnect());
  const url = `redis://${password === '' ? '' : `:${encodeURIComponent(password)}@`}127.0.0.1:${port}`;
  return { server, client, port, url };
}

/** A way to the loopback `port` that delays each direction by `delay` ms, and passes what comes back through `edit`. */
export async function startProxy(port, { delay = 0, edit = (bytes) => bytes }) {
  const sockets = [];
  const relay = (from, to, change) => {
    from.on('data', (bytes) => setTimeout(() => to.write(change(bytes)), delay));
    from.on('close', () => setTimeout(() => to.end(), delay));
    from.on('error', () => {});
    sockets.push(from);
  };
  const server = createServer((client) => {
    const upstream = connect(port, '127.0.0.1');
    relay(client, upstream, (bytes) => bytes);
    relay(upstream, client, edit);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `redis://127.0.0.1:${server.address().port}`;
}
