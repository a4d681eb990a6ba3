import { delimiter } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, cli, run, scratchFolder } from '../support/cli.ts';
import { battleArguments, PORTABLE_BATTLE, PORTABLE_BOTS } from '../support/portable-bots.ts';

const nodes = (process.env.OTHER_NODES ?? '').split(delimiter).filter((path) => path !== '');
if (nodes.length === 0) {
  process.stderr.write('Skipped the test of other versions of Node: list their programs in OTHER_NODES, as in PATH.\n');
}

test.skipIf(nodes.length === 0)('a battle of bots from files gives the same bytes on every Node', async () => {
  const cwd = scratchFolder(PORTABLE_BOTS);
  const args = battleArguments(PORTABLE_BATTLE);
  const here = await cli(args, cwd);
  expect(JSON.parse(here.stdout).faults).toEqual([]);
  for (const node of nodes) expect(await run(node, [CLI, ...args], { cwd }), node).toEqual(here);
});
