import { exec } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { list } from 'tar';
import { expect, onTestFinished, test } from 'vitest';
import { projectFiles } from '../../src/formats/project.ts';
import { CLI, ROOT, run, scratchFolder } from '../support/cli.ts';
import { cliHere } from '../support/cli-here.ts';
import { stopAt } from '../support/debugger.ts';
import { OFFLINE } from '../support/offline.ts';
import { blocksOf, commandsOn, filesOn } from './manual.ts';
import { userProject } from './user-project.ts';

const GUIDE = 'docs/guides/first-bot.md';
const files = filesOn(GUIDE);
const BREAKPOINT = 'yield* this.fire(power);';
const LINE = files['Sentinel.ts'].split('\n').findIndex((line) => line.includes(BREAKPOINT)) + 1;

/** Stands for `npm install`, which package.test.ts really runs: the packages and their commands are linked. */
function link(cwd) {
  const { devDependencies } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'));
  mkdirSync(join(cwd, 'node_modules'));
  for (const name of Object.keys(devDependencies)) {
    const target = name === 'affect-arena' ? ROOT : join(ROOT, 'node_modules', name);
    symlinkSync(target, join(cwd, 'node_modules', name), 'junction');
  }
  const packed = [];
  const file = join(cwd, devDependencies['affect-arena'].replace('file:', ''));
  list({ file, sync: true, onReadEntry: ({ path }) => packed.push(path) });
  const { bin, exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const promised = JSON.stringify([bin, exports]).match(/dist\/[^"]+|package\.json(?=")/g);
  expect(packed).toEqual(expect.arrayContaining(promised.map((path) => `package/${path}`)));
}

test("the guide's commands work in order, in the project that the first one writes", async () => {
  const [scaffold, change, install, ...lines] = blocksOf(GUIDE, 'sh').join('').trim().split('\n');
  const home = scratchFolder();
  const argsOf = (line) => line.replace('npx affect-arena ', '');
  expect((await cliHere(argsOf(scaffold), home)).stdout).toContain(`${change}\n  ${install}\n`);
  const cwd = join(home, change.replace('cd ', ''));
  link(cwd);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const env = { ...OFFLINE, NO_COLOR: '1', PATH: join(ROOT, 'node_modules/.bin') + delimiter + process.env.PATH };
  let output = '';
  for (const line of lines.filter((one) => !one.includes('--debug'))) {
    // A second worker would change no result, and only warm up the same code again.
    const args = argsOf(line).replace(/^tune /, 'tune --jobs 1 ');
    const { code = 0, stdout } = await (args === line ? promisify(exec)(line, { cwd, env }) : cliHere(args, cwd));
    expect(code, line).toBe(0);
    output += stdout;
  }
  expect(output).toMatch(/Tests +4 passed \(4\)/);
  expect(output).toMatch(/Pacer +\d+/);
  expect(output).not.toContain('Faults');
  expect(output).toContain('That is a gain');
  // A tournament of the project would take a folder that it can see for an entrant.
  expect(readdirSync(cwd).filter((name) => !name.includes('.'))).toEqual(['node_modules']);
});

test("the guide's command stops in the bot's TypeScript, with no watchdog, and changes no result", async () => {
  const cwd = realpathSync(scratchFolder(files));
  const args = commandsOn(GUIDE)
    .find((command) => command.args.includes('--debug'))
    .args.split(' ');
  const stop = await stopAt(join(cwd, 'Sentinel.ts'), LINE, ['--inspect-port=0', CLI, ...args, '--json'], cwd);
  expect(stop.code).toBe(BREAKPOINT);
  const [power, distance] = await stop.evaluate('[power, enemy.getDistance()]');
  expect(power).toBe(distance < 200 ? 3 : 1);
  // The watchdog is a thread of the process in which bots run.
  expect(await stop.evaluateInNode('process.report.getReport().workers.length')).toBe(0);
  const { stdout } = await cliHere(`${args.join(' ').replace(' --debug', '')} --json`, cwd);
  expect(await stop.detach()).toEqual({ code: 0, stdout });
});

test("VS Code's configuration stops in an imported file, and not in its namesake of another bot", async () => {
  const launch = JSON.parse(projectFiles('Pacer', {})['.vscode/launch.json']);
  expect(JSON.parse(blocksOf('docs/reference/testing.md', 'json')[0])).toEqual(launch);
  const bots = ['my bots #1', 'rival'].flatMap((folder) => [
    [`${folder}/main.ts`, "export { default } from './parts/é bot.ts';"],
    [`${folder}/parts/é bot.ts`, files['Sentinel.ts'].replace('class Sentinel', `class ${folder.slice(0, 2)}`)],
  ]);
  const cwd = realpathSync(userProject(Object.fromEntries(bots)));
  const [{ program, args }] = launch.configurations;
  const filled = [program, ...args].map((arg) =>
    arg.replace(/\$\{workspaceFolder\}/, cwd).replace(/\$\{file\}/, join(cwd, 'rival/main.ts')),
  );
  filled[filled.indexOf('Walls')] = join(cwd, 'my bots #1/main.ts');
  for (const [folder, name] of [
    ['my bots #1', 'my'],
    ['rival', 'ri'],
  ]) {
    const stop = await stopAt(
      join(cwd, folder, 'parts/é bot.ts'),
      LINE,
      ['--inspect-brk=0', ...filled, '--rounds', '1'],
      cwd,
    );
    expect([stop.code, await stop.evaluate('this.getName()')]).toEqual([BREAKPOINT, name]);
    expect((await stop.detach()).code).toBe(0);
  }
});

test('a port that is taken is refused, with the cure', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const args = [`--inspect-port=${server.address().port}`, CLI, 'battle', 'Walls', '--debug'];
  expect(await run(process.execPath, args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--inspect-port=0'),
  });
});
