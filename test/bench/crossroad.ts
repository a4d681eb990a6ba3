import { best, CLI, LIBRARY, timeNode } from './measure.ts';

/** The first run in a fresh process, so the compiler's warm-up counts. */
function hourSeconds(options) {
  return best(Math.min, (run) => {
    const program = `
      const { runScenario } = await import(${JSON.stringify(LIBRARY)});
      const before = process.cpuUsage();
      await runScenario('crossroad', ${JSON.stringify({ ...options, cars: 60, minutes: 60, seed: `bench ${run}` })});
      const { user, system } = process.cpuUsage(before);
      console.log((user + system) / 1e6);`;
    return Number(timeNode(['--input-type=module', '--eval', program]).stdout);
  });
}

export const measures = [
  { name: 'crossroad, an hour with 60 cars (target: under 0.5)', unit: 's', measure: () => hourSeconds({}) },
  { name: 'crossroad, the same with duels', unit: 's', measure: () => hourSeconds({ duels: true }) },
  {
    name: 'crossroad, the same on the command line, start to table',
    unit: 's',
    measure: () =>
      best(
        Math.min,
        (run) => timeNode([CLI, 'scenario', 'crossroad', '--cars', '60', '--seed', `bench ${run}`]).seconds,
      ),
  },
];
