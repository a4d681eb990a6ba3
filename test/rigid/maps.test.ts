import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runBattle } from 'affect-arena';
import { expect, test } from 'vitest';
import { cli, ROOT, run, scratchFolder } from '../support/cli.ts';

const field = (parts) => ({ map: { width: 800, height: 600, ...parts } });
const polygon = (...corners) => field({ obstacles: [{ kind: 'polygon', corners }] });

test.each([
  { options: { map: 'pilars' }, says: 'Did you mean pillars?' },
  { options: { map: 'pillars', rules: 'classic' }, says: 'A map needs the rigid rules' },
  { options: { map: 'pillars', width: 800 }, says: 'sets the field to 1200x1200' },
  { options: { rules: 'soft' }, says: 'it must be classic or rigid' },
  { options: field({ obstacles: [{ kind: 'star' }] }), says: 'obstacles[0].kind is "star"' },
  { options: field({ obstacles: [{ x: 1 }] }), says: 'obstacles[0].kind is missing' },
  { options: field({ starts: [{ x: 100, y: 100, width: 70, height: 70 }] }), says: 'room for 1 tank to start' },
  {
    options: field({ obstacles: [{ kind: 'circle', x: 1, y: 1, radius: -5 }] }),
    says: 'obstacles[0].radius is -5, but it must be a number from 2',
  },
  { options: polygon([0, 0], [100, 0], [50, 10], [50, 100]), says: 'obstacles[0] is not a convex polygon' },
  { options: polygon([0, 0], [50, 50], [100, 100]), says: 'obstacles[0] is not a convex polygon' },
  { options: polygon([0, 0], [100, 100], [100, 0], [0, 100]), says: 'obstacles[0] is not a convex polygon' },
  {
    options: field({ obstacles: Array(201).fill({ kind: 'circle', x: 1, y: 1, radius: 5 }) }),
    says: 'obstacles is a list, but it must be a list of 0 to 200',
  },
  { options: field({ crates: [{ x: 5, y: 300, size: 40 }] }), says: 'crates[0] sticks out' },
  {
    options: field({
      starts: [
        { x: 100, y: 100, width: 100, height: 100 },
        { x: 150, y: 100, width: 100, height: 100 },
      ],
    }),
    says: 'starts[1] overlaps starts[0]',
  },
  {
    options: field({ obstacles: [{ kind: 'circle', x: 400, y: 300, radius: 900 }] }),
    says: 'The field has room for 0 tanks',
  },
  {
    options: field({ starts: [{ x: 100, y: 100, width: 130, height: 130 }] }),
    says: 'starts[0] has room for 4 tanks to start, but needs it for 6',
  },
])('a battle is refused with "$says"', async ({ options, says }) => {
  const refusal = runBattle({ contestants: ['MyFirstTeam', 'Walls'], ...options });
  await expect(refusal).rejects.toMatchObject({ name: 'InputError', message: expect.stringContaining(says) });
});

test("the manual's map, as a person might save it, gives a sandboxed bot the library's result", async () => {
  const json = /```json\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/reference/rigid-rules.md'), 'utf8'))[1];
  const typed = `\uFEFF// my map\r\n${json.replace('"size": 44 }', '"size": 44, },')}`;
  const folder = scratchFolder({
    'map.json': typed,
    'bad.json': '{ "width": 800\n "height": 600 }',
    'walls.ts': readFileSync(join(ROOT, 'bots/samples/walls.ts')),
  });
  const { stdout } = await cli('battle walls.ts RamFire --map map.json --rounds 2 --seed 1 --json', folder);
  expect(JSON.parse(stdout)).toEqual(
    await runBattle({ contestants: ['Walls', 'RamFire'], map: JSON.parse(json), rounds: 2, seed: 1 }),
  );
  expect(await cli('battle Walls --map bad.json', folder)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('bad.json, line 2, column 2'),
  });
});

test('a tournament takes a map', async () => {
  const play = async (flags) =>
    JSON.parse((await cli(`tournament Walls Crazy --battles 1 --rounds 2 --seed 1 --json ${flags}`)).stdout).pairings;
  const [classic, rigid] = await Promise.all([play('--rules classic'), play('--map bunkers')]);
  expect(rigid).toHaveLength(1);
  expect(rigid).not.toEqual(classic);
});

test('only a rigid battle loads matter-js', async () => {
  const program = (rules) => `
    const { Session } = await import('node:inspector');
    const { runBattle } = await import('affect-arena');
    await runBattle({ contestants: ['Walls'], rounds: 1, rules: '${rules}' });
    const session = new Session(), files = [];
    session.connect();
    session.on('Debugger.scriptParsed', ({ params }) => params.url.startsWith('file:') && files.push(new URL(params.url)));
    session.post('Debugger.enable');
    const { readFileSync, statSync } = await import('node:fs');
    console.log(files.some((file) => statSync(file, { throwIfNoEntry: false }) && readFileSync(file, 'utf8').includes('Resolver.solvePosition')));`;
  const loads = async (rules) =>
    (await run(process.execPath, ['--input-type=module', '--eval', program(rules)], { cwd: ROOT })).stdout.trim();
  expect(await Promise.all([loads('classic'), loads('rigid')])).toEqual(['false', 'true']);
});
