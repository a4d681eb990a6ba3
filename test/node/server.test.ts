import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { parseRecording } from 'affect-arena';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadBattle } from '../../src/node/runs/replay.ts';
import { FolderWorkspace } from '../../src/node/server/folder-workspace.ts';
import { recordingWorkspace, serveArena } from '../../src/node/server/server.ts';
import { startArena } from '../support/arena-command.ts';
import { cli, scratchFolder } from '../support/cli.ts';

const SITE = {
  'app/index.html': '<html><head></head><body>the app</body></html>',
  'app/assets/main.js': 'the script',
  'app-private/key.txt': 'SECRET',
  'secret.js': 'export default "SECRET";',
};
const bot = (name, more = '') =>
  `import { Robot } from 'affect-arena/bot';\n${more}\nexport default class ${name} extends Robot {}\n`;

async function serve(root, workspace = undefined) {
  const server = await serveArena({ app: join(root, 'app'), port: 0, workspace });
  onTestFinished(() => server.close());
  return server;
}

/** Unlike `fetch`, this sends the path and the headers as they are given. */
function send(port, path, options = {}) {
  return new Promise((resolve, reject) =>
    request({ host: '127.0.0.1', port, path, ...options }, resolve)
      .on('error', reject)
      .end(),
  );
}

async function ask(port, path, options = {}) {
  const response = await send(port, path, options);
  return { status: response.statusCode, body: await text(response) };
}

describe('the server', () => {
  test('serves the app at a loopback address, under either name of this machine', async () => {
    const { port, url } = await serve(scratchFolder(SITE));
    expect(url).toBe(`http://127.0.0.1:${port}/`);
    expect(await ask(port, '/?a=1')).toEqual({ status: 200, body: SITE['app/index.html'] });
    const headers = { Host: `localhost:${port}`, Origin: `http://localhost:${port}` };
    expect(await ask(port, '/assets/main.js', { headers })).toEqual({ status: 200, body: 'the script' });
    expect((await ask(port, '/workspace')).status).toBe(404);
  });

  test.each([
    { Host: 'arena.example' },
    { Host: 'localhost.arena.example' },
    { Host: '127.0.0.1.arena.example:80' },
    { Host: 'arena.example', Origin: 'http://arena.example' },
    { Origin: 'http://arena.example' },
    { Origin: 'http://127.0.0.1:1' },
    { Origin: 'null' },
  ])('refuses a request with %o', async (headers) => {
    const { port } = await serve(scratchFolder(SITE), recordingWorkspace(Buffer.from('bytes'), 'a.replay'));
    for (const path of ['/', '/assets/main.js', '/workspace']) {
      expect((await ask(port, path)).status).toBe(200);
      expect((await ask(port, path, { headers })).status).toBe(403);
    }
  });

  test('serves nothing outside the app, however the path is spelt', async () => {
    const root = scratchFolder(SITE);
    const { port } = await serve(root);
    const step = fc.constantFrom(
      '../',
      '..%2f',
      '%2e%2e/',
      '..\\',
      '..%5c',
      '/',
      './',
      'assets/',
      '%00',
      '%',
      'workspace/',
    );
    const target = fc.constantFrom('secret.js', 'app-private/key.txt', join(root, 'secret.js'));
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 4 }), target, async (steps, file) => {
        expect((await ask(port, `/${steps.join('')}${file}`)).status).toBe(404);
      }),
      {
        seed: 1,
        numRuns: 200,
        examples: [
          [['../'], 'secret.js'],
          [['%2e%2e/'], 'app-private/key.txt'],
        ],
      },
    );
  });

  test('moves on to a free port when the usual one is busy', async () => {
    const app = join(scratchFolder(SITE), 'app');
    const first = await serveArena({ app });
    onTestFinished(() => first.close());
    const second = await serveArena({ app });
    onTestFinished(() => second.close());
    expect(second.port).not.toBe(first.port);
    expect((await ask(second.port, '/')).status).toBe(200);
  });

  test('takes no writes, and ignores a backward range', async () => {
    const { port } = await serve(scratchFolder(SITE));
    expect((await ask(port, '/', { method: 'POST' })).status).toBe(405);
    expect((await ask(port, '/assets/main.js', { headers: { Range: 'bytes=5-2' } })).body).toBe('the script');
  });
});

describe('a watched folder', () => {
  /** `until` gives the first listing from now on that satisfies its argument. */
  async function watch(files, prepare = (_folder) => {}) {
    const root = scratchFolder({ ...SITE, ...files });
    const folder = join(root, 'bots');
    mkdirSync(folder, { recursive: true });
    prepare(folder);
    const workspace = new FolderWorkspace(folder);
    onTestFinished(() => workspace.close());
    await workspace.start();
    const { port } = await serve(root, workspace);
    const input = await send(port, '/workspace');
    const lines = createInterface({ input })
      .on('error', () => {})
      [Symbol.asyncIterator]();
    const until = async (holds = (_listing) => true) => {
      while (true) {
        const { value } = await lines.next();
        const listing = value.startsWith('data: ') && JSON.parse(value.slice('data: '.length));
        if (listing && holds(listing)) return listing;
      }
    };
    return { folder, port, until };
  }
  const names = ({ bots }) => bots.map(({ name }) => name);
  const holding = (word) => (listing) => JSON.stringify(listing).includes(word);

  test('is listed again after a save, a save by renaming, an imported file, a new file and a deletion', async () => {
    const { folder, until } = await watch({
      'bots/Ace.ts': bot('Ace', "import './lib/gun.ts';"),
      'bots/lib/gun.ts': 'console.log("first");',
    });
    expect(names(await until(holding('first')))).toEqual(['Ace']);
    writeFileSync(join(folder, 'lib/gun.ts'), 'console.log("imported");');
    expect(names(await until(holding('imported')))).toEqual(['Ace']);
    for (const word of ['renamedOnce', 'renamedTwice']) {
      writeFileSync(join(folder, 'Ace.ts.tmp'), bot('Ace', `import './lib/gun.ts'; console.log("${word}");`));
      renameSync(join(folder, 'Ace.ts.tmp'), join(folder, 'Ace.ts'));
      expect(names(await until(holding(word)))).toEqual(['Ace']);
    }
    writeFileSync(join(folder, 'Newcomer.ts'), bot('Newcomer'));
    expect(names(await until(holding('Newcomer')))).toEqual(['Ace', 'Newcomer']);
    rmSync(join(folder, 'Newcomer.ts'));
    expect(names(await until(({ bots }) => bots.length === 1))).toEqual(['Ace']);
  });

  test('says that it is empty, and then takes a first bot', async () => {
    const { folder, until } = await watch({});
    expect((await until()).problem).toContain('holds no entrants');
    writeFileSync(join(folder, 'Ace.ts'), bot('Ace'));
    expect(names(await until(holding('Robot')))).toEqual(['Ace']);
  });

  test('lists compile errors beside the bots and teams that compile', async () => {
    const { until } = await watch({
      'bots/Ace.ts': bot('Ace'),
      'bots/Broken.ts': bot('Broken', 'const = 1;'),
      'bots/Pair.team': 'team.members=Ace,sample.Walls',
    });
    const [ace, broken, pair] = (await until()).bots;
    expect(broken.error).toContain('Broken.ts:2:7: ');
    expect(pair.spec.members).toEqual([{ hash: ace.bundles[0].hash }, { bundled: 'Walls', fullName: 'sample.Walls' }]);
  });

  test('gives away neither its files nor what its links, teams and imports lead to', async () => {
    const files = {
      'bots/notes.txt': 'SECRET',
      'bots/Nosy.ts': bot('Nosy', "import secret from '../secret.js'; console.log(secret);"),
      'bots/Spies.team': 'team.members=../secret.js',
    };
    const { port, until } = await watch(files, (folder) => symlinkSync('../secret.js', join(folder, 'Link.js')));
    const listing = await until();
    expect(listing.bots.map(({ error }) => error)).toEqual(Array(3).fill(expect.stringContaining('outside')));
    expect(JSON.stringify(listing)).not.toContain('SECRET');
    for (const path of ['/notes.txt', '/workspace/notes.txt', '/Nosy.ts']) {
      expect((await ask(port, path)).status).toBe(404);
    }
  });
});

describe('the arena command', () => {
  test('refuses a bad path, recording or flag, and a busy port', async () => {
    const folder = scratchFolder({ ...SITE, 'photo.replay': 'not a recording at all', 'Ace.ts': bot('Ace') });
    const { port } = await serve(folder);
    const refusals = {
      'missing.replay': 'missing.replay does not exist',
      'photo.replay': 'photo.replay is not',
      'Ace.ts': 'give its folder',
      '--battle b1': 'arena DIR --battle ID',
      '--port 70000': 'from 0 to 65535',
      [`--port ${port}`]: `Port ${port} cannot be used: address already in use`,
    };
    await Promise.all(
      Object.entries(refusals).map(async ([args, reason]) => {
        const outcome = await cli(`arena ${args} --no-open`, folder);
        expect(outcome).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(reason) });
      }),
    );
  });

  test("serves a tournament's battle by its id", async () => {
    const folder = scratchFolder({ 'Ace.ts': bot('Ace') });
    await cli('tournament ./Ace.ts Walls --battles 1 --rounds 1 --seed 1 --jobs 1 --out out', folder);
    const [id] = /\bb[0-9a-f]{16}\b/.exec(readFileSync(join(folder, 'out/battles.csv'), 'utf8'));
    const url = await startArena(['out', '--battle', id], folder);
    const { header, result } = parseRecording(new Uint8Array(await (await fetch(`${url}workspace`)).arrayBuffer()));
    expect(header.spec).toEqual((await loadBattle(join(folder, 'out'), id)).spec);
    expect(result.results.map(({ name }) => name)).toEqual(['Walls', 'Ace']);
  });
});
