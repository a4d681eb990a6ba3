import { toUnit } from '../../affect/traits.ts';
import { toRadians } from '../../core/angles.ts';
import { mapTraits } from '../../core/personality.ts';
import { randomStream } from '../../core/random.ts';
import type { Parameters, Values } from '../parameters.ts';
import type { Run, Scenario } from '../scenario.ts';
import { Crowd } from './crowd.ts';
import { evacuation, goalSeeking } from './layouts.ts';
import { CROWD_METHODS } from './mapping.ts';
import { Measures } from './measures.ts';
import { mappingParameter, ownMapping } from './own-mapping.ts';
import { STEPS_PER_SECOND } from './people.ts';
import { charactersOf, type Kind, PROFILES, shifted } from './profiles.ts';
import { CrowdView } from './scene.ts';
import { Trails } from './trails.ts';

const parameters = {
  scene: {
    kind: 'choice',
    about: 'groups that tour four goals, or lone people who make for the nearest exit',
    default: 'goal-seeking',
    options: ['goal-seeking', 'evacuation'],
  },
  people: { kind: 'number', about: 'people, up to 500 in goal seeking', default: 10, min: 1, max: 5000, whole: true },
  groupSize: {
    kind: 'number',
    about: 'people in each group at the start of goal seeking',
    notWith: ['scene=evacuation'],
    default: 10,
    min: 1,
    max: 50,
    whole: true,
  },
  method: {
    kind: 'choice',
    about: 'how traits become cohesion, speed and wander; the baseline ignores them',
    default: 'D',
    notWith: ['mapping'],
    options: ['D', 'F', 'baseline'],
  },
  mapping: mappingParameter,
  profile: {
    kind: 'choice',
    about: "one of the paper's personalities; mixed is neutral, blue and pink in turn",
    default: 'neutral',
    notWith: ['cast'],
    options: PROFILES,
  },
  cast: { kind: 'cast', about: 'personalities to deal out in turn, in place of the profile' },
  personality: { kind: 'personality', about: "added to everyone's traits, which neutral leaves at 0", default: {} },
  widestAngle: { kind: 'number', about: 'degrees that a wander of 1 stands for', default: 90, min: 0, max: 180 },
  seconds: { kind: 'number', about: 'simulated seconds after which to give up', default: 3600, min: 1, max: 36_000 },
} as const satisfies Parameters;

function kindsOf({ method, mapping, profile, cast, personality }: Values<typeof parameters>): Kind[] {
  const gaitOf = mapping === undefined ? CROWD_METHODS[method] : ownMapping(mapping);
  return (cast ?? charactersOf(profile))
    .map((character) => shifted(character, personality))
    .map((character) => ({ ...character, gait: gaitOf(mapTraits((trait) => toUnit(character.personality[trait]))) }));
}

function captionOf({ method, mapping }: Values<typeof parameters>): string {
  if (mapping !== undefined) return 'Your own mapping';
  return method === 'baseline' ? 'Plain BioCrowds' : `Method ${method}`;
}

function start(values: Values<typeof parameters>, seed: string): Run {
  const { scene, people, groupSize } = values;
  const places = randomStream(seed, 'places');
  const layout = scene === 'evacuation' ? evacuation(people, places) : goalSeeking(people, groupSize, places);
  const crowd = new Crowd(layout, kindsOf(values), toRadians(values.widestAngle), seed);
  const measures = new Measures(crowd);
  const trails = new Trails(crowd.everyone);
  const view = new CrowdView(crowd, trails, captionOf(values));
  const hasGivenUp = (): boolean => crowd.present.length > 0 && crowd.seconds >= values.seconds;
  return {
    step() {
      if (crowd.present.length === 0 || hasGivenUp()) return false;
      crowd.move();
      measures.record();
      crowd.settle();
      if (crowd.steps % (STEPS_PER_SECOND / 2) === 0) trails.extend(crowd.present);
      return true;
    },
    frame: () => view.scene(),
    metrics() {
      const metrics = measures.metrics();
      return { ...metrics, values: { ...metrics.values, gaveUp: Number(hasGivenUp()) } };
    },
  };
}

/** Crowds with personality. */
export const crowdScenario: Scenario<typeof parameters> = {
  name: 'crowd',
  about: 'Personality sets how fast, straight and close together a crowd walks',
  source: 'Knob et al. 2018',
  parameters,
  stepsPerSecond: 4 * STEPS_PER_SECOND,
  show: { scene: 'evacuation', people: 200, profile: 'mixed' },
  start,
  caveat({ seconds }, runs) {
    const unfinished = runs.filter(({ gaveUp }) => gaveUp === 1).length;
    if (unfinished === 0) return undefined;
    const which = runs.length === 1 ? 'The run' : `${unfinished} of ${runs.length} runs`;
    return `${which} gave up after ${seconds} s, with people still on their way, and so left no time. Raise --seconds, unless the crowd has jammed.`;
  },
};
