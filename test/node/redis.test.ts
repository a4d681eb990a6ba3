import { setTimeout as sleep } from 'node:timers/promises';
import { runBattle } from 'affect-arena';
import { startWorker } from 'affect-arena/node';
import { Queue } from 'bullmq';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LocalExecutor } from '../../src/node/executors/local.ts';
import { parseRedisUrl } from '../../src/node/executors/redis/address.ts';
import { connectRedisExecutor } from '../../src/node/executors/redis/executor.ts';
import { channelOf, describeMisfit, PREFIX, QUEUE, VERSION } from '../../src/node/executors/redis/protocol.ts';
import { cli, scratchFolder } from '../support/cli.ts';
import { describeWith } from '../support/programs.ts';
import { backgroundCli, eventually, startProxy, startRedis } from '../support/redis.ts';
import { botRunning } from '../support/sandbox.ts';
import { battleOf, bundleRunning } from '../support/specs.ts';

const GUNNER = 'while (true) { yield* this.turnGunRight(10); yield* this.fire(1); }';
const ACTIVE = `${PREFIX}:${QUEUE}:active`;

async function connected(connect, url, options = {}) {
  const notices = [];
  const peer = await connect(url, { ...options, onNotice: (notice) => notices.push(notice) });
  onTestFinished(() => peer.close());
  return Object.assign(peer, { notices });
}
const executorOn = (url) => connected(connectRedisExecutor, url);
const workerOn = (url) => connected(startWorker, url, { jobs: 1 });

test('a URL gives its parts, and is shown without its login', () => {
  expect(parseRedisUrl('rediss://ann:p%2Fw@[::1]:7000/3')).toEqual({
    ...{ shown: 'rediss://[::1]:7000/3', host: '::1', port: 7000, db: 3 },
    ...{ username: 'ann', password: 'p/w', isTls: true },
  });
});

test.each(['secret', 'http://:secret@host', 'redis://', 'redis://ann:12/secret@host', 'redis://host?password=secret'])(
  'the URL %s is refused without being quoted',
  (url) => expect(() => parseRedisUrl(url)).toThrow(/^The Redis URL cannot be read(?!.*secret)/),
);

test.each([
  [0, 'the rules'],
  [2, 'the hosting of bots from files'],
])('a version whose part %i is another differs in %s', (place, what) => {
  expect(describeMisfit(VERSION.split('.').with(place, '999').join('.')).split(' in ')[1]).toBe(what);
});

describeWith('redis-server', 'battles through Redis', (program) => {
  test('two workers, one killed mid-battle, give the standings of a local run and leave Redis empty', async () => {
    const { url, client } = await startRedis(program, 'p@ss/word');
    const folder = scratchFolder({ 'gunner.ts': botRunning(GUNNER) });
    const args = ['tournament', folder, ...'Walls Crazy --battles 2 --rounds 40 --seed 7 --json'.split(' ')];
    const [victim, survivor] = [1, 2].map(() => backgroundCli('worker', '--redis', url, '--jobs', '1'));
    await eventually(() => expect(victim.stderr + survivor.stderr).toMatch(/Ready.*Ready/s));
    const remote = backgroundCli(...args, '--redis', url);
    await eventually(async () => expect(await client.llen(ACTIVE)).toBe(2));
    victim.child.kill('SIGKILL');
    // As if the locks had run out, which takes ten seconds.
    for (const lock of await client.keys(`${PREFIX}:${QUEUE}:*:lock`)) await client.del(lock);
    const local = await cli(args);
    expect(await remote.code, remote.stderr).toBe(0);
    expect(remote.stdout).toBe(local.stdout);
    expect(JSON.parse(remote.stdout).battles).toBe(6);
    survivor.child.kill('SIGTERM');
    expect(await survivor.code).toBe(0);
    expect(await client.keys('*')).toEqual([]);
    expect(remote.stderr + survivor.stderr).not.toContain('word');
  });

  test('code travels once, is sandboxed, and is refused if it does not match its hash', async () => {
    const { url, client } = await startRedis(program);
    const [executor] = await Promise.all([executorOn(url), workerOn(url)]);
    const polluter = await bundleRunning('Object.prototype.spoilt = true;');
    const results = await Promise.all(
      [1, 2, 3].map((seed) => executor.play(...battleOf([polluter, 'Walls'], { seed }))),
    );
    for (const { faults } of results)
      expect(faults).toMatchObject([{ message: expect.stringContaining('not extensible') }]);
    const honest = await bundleRunning(GUNNER);
    await executor.play(...battleOf([honest, 'Walls']));
    const traffic = async () => Number(/total_net_input_bytes:(\d+)/.exec(await client.info('stats'))[1]);
    const large = await bundleRunning(`console.log('${'x'.repeat(200_000)}'.charAt(this.getTime()));`);
    const before = await traffic();
    await Promise.all([1, 2, 3].map((seed) => executor.play(...battleOf([large, 'Walls'], { seed }))));
    expect((await traffic()) - before).toBeLessThan(1.5 * JSON.stringify(large).length);
    const forged = { ...honest, hash: '0'.repeat(64) };
    await expect(executor.play(...battleOf([forged, 'Walls']))).rejects.toThrow('does not match its hash');
  });

  test('a worker gathers the measures that a local process does', async () => {
    const { url } = await startRedis(program);
    const [executor] = await Promise.all([executorOn(url), workerOn(url)]);
    const local = new LocalExecutor({ jobs: 1, trusted: true });
    onTestFinished(() => local.close());
    const job = [...battleOf(['PaperTeam', 'Walls']), ['reckoning', 'referendum']];
    const [remote, here] = await Promise.all([executor.play(...job), local.play(...job)]);
    expect(remote.measures.reckoning).toHaveLength(5);
    expect(remote).toEqual(here);
  });

  test('a worker refuses what is no sound battle, and plays on', async () => {
    const { url, client } = await startRedis(program);
    const [executor, worker] = await Promise.all([executorOn(url), workerOn(url)]);
    const queue = new Queue(QUEUE, { connection: client, prefix: PREFIX });
    await queue.add('battle', { nonsense: true });
    await queue.close();
    const [spec] = battleOf(['Walls', 'Crazy']);
    const refusals = {
      'behaviorVersion is 0': { behaviorVersion: 0 },
      'a contestant is': { contestants: [{ file: 'bot.ts' }] },
      'width is 1': { settings: { ...spec.settings, width: 1 } },
    };
    for (const [words, change] of Object.entries(refusals))
      await expect(executor.play({ ...spec, ...change }, [])).rejects.toThrow(words);
    expect(await executor.play(spec, [])).toEqual(
      await runBattle({ contestants: ['Walls', 'Crazy'], rounds: 1, seed: 1 }),
    );
    expect(worker.notices).toContain('Dropped a job that is no battle of a run.');
  });

  test('battles wait aloud while there is no worker of their version, and both sides name a misfit', async () => {
    const { url, client } = await startRedis(program);
    const executor = await executorOn(url);
    const result = executor.play(...battleOf(['Walls', 'Crazy']));
    await eventually(() => expect(executor.notices.at(-1)).toContain(`affect-arena worker --redis ${url}`));
    const retuned = VERSION.replace(/\w+$/, 'b0');
    const difference = `version ${retuned}, which differs from ${VERSION} in the bundled bots or their library code.`;
    const misfit = (role) => channelOf(0, { role, version: retuned, id: 'misfit', jobs: 1 });
    await client.subscribe(misfit('worker'), misfit('tournament'));
    await eventually(() => expect(executor.notices.at(-1)).toContain(`refused by a worker of ${difference}`));
    const worker = await workerOn(url);
    expect((await result).results).toHaveLength(2);
    await eventually(() => expect(worker.notices.join()).toContain(`Refused a run of ${difference}`));
  });

  test('a tournament that stops early takes its battles with it', async () => {
    const { url, client } = await startRedis(program);
    const executor = await executorOn(url);
    const outcome = executor.play(...battleOf([await bundleRunning(GUNNER), 'Walls'])).catch((error) => error);
    await executor.close();
    expect((await outcome).message).toContain('was closed');
    expect(await client.keys('*')).toEqual([]);
  });

  test('a wrong or missing password, a missing database and a stopped server are bad input', async () => {
    const { url, port, server } = await startRedis(program, 'right');
    const refusal = async (address) => (await connectRedisExecutor(address).catch((error) => error)).toString();
    const start = `InputError: Redis at redis://127.0.0.1:${port}`;
    expect(await refusal(url.replace('right', 'wrong'))).toContain(`${start} refused the password.`);
    expect(await refusal(`redis://127.0.0.1:${port}`)).toContain(`${start} needs a password.`);
    expect(await refusal(`${url}/99`)).toContain('DB index is out of range');
    server.child.kill('SIGKILL');
    await server.code;
    const { code, stderr } = await cli(['tournament', 'Walls', 'Crazy', '--redis', url]);
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining(`127.0.0.1:${port} cannot be used: connection refused`),
    ]);
  });

  test('a link with a round trip of 300 ms plays on through a stall of five seconds, and repeats no battle', async () => {
    const { port, server, client } = await startRedis(program);
    const url = await startProxy(port, { delay: 150 });
    const [executor] = await Promise.all([executorOn(url), workerOn(url)]);
    const result = executor.play(...battleOf(['Walls', 'Crazy']));
    await eventually(async () => expect(await client.llen(ACTIVE)).toBe(1));
    server.child.kill('SIGSTOP');
    await sleep(5000);
    server.child.kill('SIGCONT');
    expect(await client.keys(`${PREFIX}:${QUEUE}:*:lock`)).toHaveLength(1);
    expect(await result).toEqual(await runBattle({ contestants: ['Walls', 'Crazy'], rounds: 1, seed: 1 }));
  });

  test('a Redis older than 5.0 is refused', async () => {
    const aged = (bytes) => bytes.toString().replace(/redis_version:\d/, 'redis_version:4');
    const url = await startProxy((await startRedis(program)).port, { edit: aged });
    for (const connect of [connectRedisExecutor, startWorker])
      await expect(connect(url)).rejects.toMatchObject({
        name: 'InputError',
        message: expect.stringMatching(/is version 4\..*needs 5\.0 or later/),
      });
  });

  test('a Redis that is silent for 15 s is given up', async () => {
    const { url, server } = await startRedis(program);
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const [executor, worker] = await Promise.all([executorOn(url), workerOn(url)]);
    server.child.kill('SIGSTOP');
    const result = executor.play(...battleOf(['Walls', 'Crazy']));
    vi.advanceTimersByTime(16_000);
    await Promise.all([result, worker.done].map((end) => expect(end).rejects.toThrow('no answer in 15 s')));
  });

  test('a Redis that is killed ends the tournament and the worker', async () => {
    const { url, client, server } = await startRedis(program, 'secret');
    const commands = [['worker'], ['tournament', 'Walls', 'Crazy', '--battles', '1', '--rounds', '1000000']].map(
      (args) => backgroundCli(...args, '--redis', url),
    );
    await eventually(async () => expect(await client.llen(ACTIVE)).toBe(1));
    server.child.kill('SIGKILL');
    for (const command of commands) {
      expect(await command.code).toBe(1);
      expect(command.stderr).toMatch(/Redis at redis:\/\/127.0.0.1:\d+ failed: .* again\.\n$/);
      expect(command.stderr).not.toContain('secret');
    }
  });
});
