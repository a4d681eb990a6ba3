import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/core/input-error.ts';
import { bundledWorld, formatWorld, parseWorld } from '../../../src/scenarios/dogs/index.ts';
import { playRun } from '../../../src/scenarios/run.ts';

const text = formatWorld(bundledWorld('dogs'));
const play = (scenario, parameters) => playRun({ scenario, parameters: { seconds: 15, ...parameters }, seed: 'file' });

function edited(edit) {
  const world = bundledWorld('dogs');
  edit(world);
  return JSON.stringify(world);
}

test.each(['dogs', 'mice', 'lamps'])('%s, written out and read back, plays the same', (name) => {
  const world = parseWorld(formatWorld(bundledWorld(name)));
  expect(play('dogs', { world })).toEqual(play(name, {}));
});

test.each([
  ['a byte-order mark', `\uFEFF${text}`],
  ['Windows line ends', text.replaceAll('\n', '\r\n')],
  ['comments', `// mine\n${text.replace('"width"', '/* metres */ "width"')}`],
  ['trailing commas', text.replace(/\n( *[\]}])/g, ',\n$1')],
  ['single quotes', text.replaceAll('"', "'")],
  ['bare keys', text.replace(/"(\w+)":/g, '$1:')],
])('a file with %s reads the same', (_, variant) => {
  expect(variant).not.toBe(text);
  expect(parseWorld(variant)).toEqual(parseWorld(text));
});

test('a name may have accents and emoji, but nothing that would drive a terminal', () => {
  expect(parseWorld(text.replaceAll('Fido', '🐕‍🦺 Médor')).creatures[1].name).toBe('🐕‍🦺 Médor');
  expect(() => parseWorld(text.replaceAll('Fido', '\\u001b[2J'))).toThrow('printable characters');
});

test('a world still plays with its things taken out', () => {
  const world = parseWorld(edited((world) => (world.things = [])));
  expect(play('dogs', { world }).values['Max.eatSeconds']).toBe(15);
});

test.each(
  [
    [text.replace('"width": 20,', '"width": 20'), 'yard.json, line 5, column 3: invalid character'],
    ['', 'yard.json, line 1, column 1: invalid end of input'],
    [' '.repeat(1_000_001), 'a world has at most 1000000'],
    ['['.repeat(100_000) + ']'.repeat(100_000), 'the input is a list'],
    [text.replace('"width": 20', '"width": NaN'), 'width is NaN, but it must be a number from 4 to 100'],
    [edited((world) => (world.version = 2)), 'version is 2, but only version 1'],
    [edited((world) => (world.creatures[1].sped = 2)), 'creatures[1] has "sped"'],
    [edited((world) => (world.creatures[1].x = 21)), 'creatures[1].x is 21, but the world runs from 0 to 20'],
    [edited((world) => Object.assign(world.creatures[1], { x: 5, y: 15 })), 'must start outside "oak"'],
    [edited((world) => (world.creatures[1].name = 'Max')), '"Max", but each needs a name of its own'],
    [
      edited((world) => (world.creatures[1].friends = ['Rex'])),
      `"Rex", but it must be one of the world's creatures: Max, Fido`,
    ],
    [
      edited((world) => (world.creatures[1].levels = { fear: 3 })),
      'levels.fear is 3, but that gauge runs from 0 to -10',
    ],
    [
      edited((world) => (world.creatures[1].personality.thresholds.afraid = 3)),
      'afraid is 3, but this pole lies between 0 and -10',
    ],
    [
      edited((world) => (world.creatures[1].personality.thresholds.hungry = -0.5)),
      'release of -1 must lie between it and 0',
    ],
    [
      edited((world) => (world.creatures[1].personality.rates.fear = -1)),
      'rates.fear is -1, but it must be a number from 0 to 10',
    ],
    [edited((world) => (world.creatures[1].personality.concerns = ['fod'])), "world's concerns: food, stimulation"],
    [edited((world) => (world.things[0].width = 1)), 'either a radius, or a width and a height'],
    [edited((world) => (world.appraisals[1].kind = 'fod')), 'appraisals[1].kind is "fod"'],
    [edited((world) => (world.goals[0].when.feels = 'scared')), 'goals[0].when.feels is "scared"'],
    [
      edited((world) => delete world.goals[0].when.knows),
      'goals[0].plans[0].actions[0].do is "runFrom", but it needs a target',
    ],
    [edited((world) => (world.goals[0].plans[0].actions[0].every = 2)), 'the fields of runFrom are do, ticks, until'],
  ].map(([file, complaint]) => ({ file, complaint })),
)('a bad file is refused: $complaint', ({ file, complaint }) => {
  expect(() => parseWorld(file, 'yard.json')).toThrow(InputError);
  expect(() => parseWorld(file, 'yard.json')).toThrow(complaint);
});

test('with any one value changed, a world is either refused by name or plays to finite numbers', () => {
  const places = [...text.matchAll(/(?<=: )(-?[\d.]+|"[^"]*"|true)/g)];
  const values = [
    '0',
    '-10',
    '0.2',
    '4',
    '100',
    'null',
    'false',
    '"constructor"',
    '"__proto__"',
    '"use"',
    '"open"',
    '"food"',
    '[]',
  ];
  fc.assert(
    fc.property(fc.constantFrom(...places), fc.constantFrom(...values), (place, value) => {
      let world: ReturnType<typeof parseWorld>;
      try {
        world = parseWorld(text.slice(0, place.index) + value + text.slice(place.index + place[0].length), 'yard.json');
      } catch (error) {
        expect(error).toMatchObject({ name: 'InputError', message: expect.stringMatching(/^yard.json: /) });
        return;
      }
      expect(Object.values(play('dogs', { world }).values).every(Number.isFinite)).toBe(true);
    }),
    { numRuns: 200 },
  );
});
