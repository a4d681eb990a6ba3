import { expect, test } from 'vitest';
import { scenarios, startRun } from '../../src/entries/scenarios.ts';
import { cli } from '../support/cli.ts';

const files = scenarios.flatMap(({ name: scenario, parameters }) =>
  Object.entries(parameters).flatMap(([name, parameter]) =>
    parameter.kind === 'data' ? { scenario, name, parameter } : [],
  ),
);

test.each(files)('$scenario runs on its example of $name', ({ scenario, name, parameter }) => {
  const data = parameter.parse(parameter.example(), name + parameter.endings[0]);
  expect(startRun({ scenario, parameters: { [name]: data }, seed: '1' }).step()).toBe(true);
});

test('--example prints the file, or lists those that there are', async () => {
  const [world, none] = await Promise.all([
    cli('scenario mice --example world'),
    cli('scenario crossroad --example cars'),
  ]);
  expect(JSON.parse(world.stdout).name).toBe('Mouse World');
  expect(none).toMatchObject({ code: 2, stderr: expect.stringContaining('examples of: phrases, study') });
});
