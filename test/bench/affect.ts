import { appraise, EMOTIONS, exponential, Mind, randomStream } from 'affect-arena/affect';

const NAMES = Array.from({ length: 10 }, (_, index) => `mind ${index}`);
const object = ({ other }) => other;
const amount = ({ size }) => 0.1 + 0.3 * size;
const TABLE = [
  { id: 'hurt', event: 'harmed', gauge: 'distress', amount },
  { id: 'threatened', event: 'harmed', gauge: 'fear', amount, object },
  { id: 'wronged', event: 'harmed', gauge: 'anger', amount, object },
  { id: 'pleased', event: 'helped', gauge: 'joy', amount },
  { id: 'obliged', event: 'helped', gauge: 'gratitude', amount, object },
  { id: 'glad', event: 'succeeded', gauge: 'joy', amount },
  { id: 'proud', event: 'succeeded', gauge: 'pride', amount },
  { id: 'let down', event: 'failed', gauge: 'disappointment', amount },
];
const TYPES = [...new Set(TABLE.map(({ event }) => event))];

function makeMind(name: string, random) {
  const emotions = Object.entries(EMOTIONS)
    .filter(([emotion]) => emotion !== 'love' && emotion !== 'hate')
    .map(([emotion, pad]) => [
      emotion,
      { pad, combine: 'saturate', decay: exponential(40), gain: { traits: { neuroticism: 0.5 } } },
    ]);
  const esteem = { relation: true, combine: 'saturate', decay: exponential(2000) };
  const factors = Object.entries({ gratitude: 0.5, anger: -0.5, fear: -0.5 });
  const mind = new Mind({
    personality: { neuroticism: random() * 2 - 1 },
    gauges: { ...Object.fromEntries(emotions), esteem },
    regard: factors.map(([emotion, factor]) => ({ emotion, relation: 'esteem', factor })),
  });
  for (const other of NAMES) if (other !== name) mind.setRest('esteem', 0.2, other);
  return mind;
}

/** Ticks per CPU second for ten minds with ten emotions and all 90 relations, each appraising one event a tick. */
export function measureAffect(ticks = 200_000): number {
  const random = randomStream('affect benchmark');
  const pick = (items) => items[Math.floor(random() * items.length)];
  const lives = NAMES.map((name) => {
    const others = NAMES.filter((other) => other !== name);
    const events = Array.from({ length: 1000 }, () => ({ type: pick(TYPES), other: pick(others), size: random() }));
    return { mind: makeMind(name, random), events };
  });
  const live = (count: number) => {
    for (let tick = 0; tick < count; tick++) {
      for (const { mind, events } of lives) {
        appraise(mind, TABLE, events[tick % events.length]);
        mind.tick();
      }
    }
  };
  live(ticks / 10);
  const start = process.cpuUsage();
  live(ticks);
  const { user, system } = process.cpuUsage(start);
  return ticks / ((user + system) / 1e6);
}
