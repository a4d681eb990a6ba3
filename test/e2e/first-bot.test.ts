import { exec } from 'node:child_process';
import { once } from 'node:events';
import { realpathSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { projectFiles } from '../../src/formats/project.ts';
import { CLI, cli, run, scratchFolder } from '../support/cli.ts';
import { stopAt } from '../support/debugger.ts';
import { blocksOf, commandsOn, filesOn } from './manual.ts';
import { userProject } from './user-project.ts';

const GUIDE = 'docs/guides/first-bot.md';
const files = filesOn(GUIDE);
const BREAKPOINT = 'yield* this.fire(power);';
const LINE = files['Sentinel.ts'].split('\n').findIndex((line) => line.includes(BREAKPOINT)) + 1;

test("the guide's commands work in order, in the project that the first one writes", async () => {
  const [scaffold, change, ...lines] = blocksOf(GUIDE, 'sh').join('').trim().split('\n');
  const home = scratchFolder();
  expect((await cli(scaffold.replace('npx affect-arena ', ''), home)).stdout).toContain(change);
  const cwd = join(home, change.replace('cd ', ''));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const env = { ...process.env, NO_COLOR: '1', npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
  let output = '';
  for (const line of lines.filter((one) => !one.includes('--debug'))) {
    // Only our own copy may run, never one from a registry.
    output += (await promisify(exec)(line.replace('npx ', 'npx --no '), { cwd, env })).stdout;
  }
  expect(output).toMatch(/Tests +4 passed \(4\)/);
  expect(output).not.toContain('Faults');
  expect(output).toContain('That is a gain');
}, 400_000);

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
  const { stdout } = await cli([...args.filter((arg) => arg !== '--debug'), '--json'], cwd);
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
