import { crowdScenario } from '../../src/scenarios/crowd/scenario.ts';
import { checkedValues } from '../../src/scenarios/parameters.ts';
import { EVACUATIONS } from '../../src/studies/crowd/published.ts';
import { best } from './measure.ts';

const start = (parameters, seed) =>
  crowdScenario.start(checkedValues(crowdScenario.parameters, parameters), `bench ${seed}`);

function cpuSeconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function tableSeconds(seed) {
  return cpuSeconds(() => {
    for (const { parameters } of EVACUATIONS) {
      const run = start(parameters, seed);
      while (run.step());
      run.metrics();
    }
  });
}

/** Over the first 15 s of an evacuation, before anyone has left. Small crowds are run more often, to take as long. */
function secondsPerStep(people) {
  const steps = 150;
  return best(Math.min, (seed) => {
    const runs = Array.from({ length: 2000 / people }, (_, run) =>
      start({ scene: 'evacuation', people }, `${seed} ${run}`),
    );
    const seconds = cpuSeconds(() => {
      for (const run of runs) for (let step = 0; step < steps; step++) run.step();
    });
    return seconds / steps / runs.length;
  });
}

export const measures = [
  {
    name: 'crowd, one seed of the evacuation table (target: under 2)',
    unit: 's',
    measure: () => best(Math.min, tableSeconds),
  },
  {
    name: 'crowd, a step of 2,000 people over one of 200 (target: at most 12)',
    unit: 'times',
    measure: () => secondsPerStep(2000) / secondsPerStep(200),
  },
];
