import { linePlot, type Plot } from '../../core/simulation.ts';
import { checkedWorld } from '../../scenarios/dogs/check-world.ts';
import type { Creature } from '../../scenarios/dogs/creature.ts';
import { feel } from '../../scenarios/dogs/feelings.ts';
import { type Agent, Habitat } from '../../scenarios/dogs/habitat.ts';
import { dogs } from '../../scenarios/dogs/worlds/dogs.ts';
import { check, type Judged, traceFigure } from '../judge.ts';
import { seriesOf } from '../study.ts';

/** Fido's fear while Max barks on ticks 1 to 4. The paper (§6) gives it from tick 3. */
const PAPER = { firstTick: 3, levels: [-3, -4, -3, -2], crossings: 'on at 3, off at 6' };
const PLOTTED_TICKS = 9;

/** Plays one dog's feelings alone, from rest. `stimulate` acts before each of the first `stimuli` ticks. */
export function trace(
  name: string,
  gauge: string,
  stimuli: number,
  stimulate: (dog: Creature, other: Creature) => void,
) {
  const { agents, creatures } = new Habitat(checkedWorld(dogs), 'trace', 0);
  const { creature, table } = agents.find((agent) => agent.creature.name === name) as Agent;
  const other = creatures.find((dog) => dog !== creature) as Creature;
  creature.mind.calm();
  const levels: number[] = [];
  const crossings: string[] = [];
  for (let tick = 1; tick <= 60; tick++) {
    if (tick <= stimuli) stimulate(creature, other);
    for (const crossing of feel(creature, table)) {
      if (crossing.gauge === gauge) crossings.push(`${crossing.type === 'onset' ? 'on' : 'off'} at ${tick}`);
    }
    levels.push(creature.mind.level(gauge));
  }
  return { levels, crossings: crossings.join(', ') || 'never' };
}

export function bark(dog: Creature, other: Creature): void {
  dog.inbox.push({ type: 'called', other });
}

/** The paper's one trace beside ours. */
export function fearTrace(): { readonly rows: Judged[]; readonly plot: Plot } {
  const { levels, crossings } = trace('Fido', 'fear', 4, bark);
  const printed = levels.slice(PAPER.firstTick - 1).slice(0, PAPER.levels.length);
  const series = [
    seriesOf('Fido, ours', levels.slice(0, PLOTTED_TICKS)),
    seriesOf('Fido, the paper', PAPER.levels, PAPER.firstTick),
    seriesOf('Max, ours', trace('Max', 'fear', 4, bark).levels.slice(0, PLOTTED_TICKS)),
  ];
  return {
    rows: [
      traceFigure("Fido's fear on ticks 3 to 6, after 4 barks", PAPER.levels, printed),
      // It follows from the trace, which counts only once.
      check(
        "Fido's fear is asserted and retracted",
        PAPER.crossings,
        crossings,
        'exactly',
        crossings === PAPER.crossings,
      ),
    ],
    plot: linePlot('fear-trace', 'Fear after four barks', 'Tick', 'Level', series),
  };
}
