import { readFileSync } from 'node:fs';
import * as api from 'affect-arena/bot';
import { placeBot } from 'affect-arena/testing';
import { expect, test } from 'vitest';
import { textOf } from '../e2e/manual.ts';

// A line for each class of `robocode` and `robocode.util` in Robocode 1.9.3.9, with the public members that `javap` shows
// and that are not deprecated.
const JAVA = readFileSync(new URL('fixtures/javap.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');

/** The names in the guide's table of what is missing. An ellipsis stands for any letters. */
const listed = [
  ...textOf('docs/guides/porting.md')
    .split('## What is missing')[1]
    .matchAll(/^\| (.*?) \|/gm),
]
  .flatMap(([, cell]) => cell.match(/(?<=`)[\w….]+(?=`)/g) ?? [])
  .map((name) => new RegExp(`(^|\\.)${name.replace('…', '\\w+')}$`));

function has(ours, member) {
  const isRobot = ours === api.JuniorRobot || ours === api.Robot;
  const instance = isRobot
    ? placeBot(class extends ours {}).robot
    : ours === api.Condition
      ? new ours()
      : ours.prototype;
  return member in ours || member in Object(instance);
}

const missing = JAVA.flatMap((line) => {
  const [name, ...members] = line.split(' ');
  if (!(name in api)) return name;
  return members.filter((member) => !has(Reflect.get(api, name), member)).map((member) => `${name}.${member}`);
});

test("whatever we lack of Robocode's API is listed in the porting guide", () => {
  expect(JAVA.length).toBeGreaterThan(45);
  expect(missing.filter((name) => !listed.some((entry) => entry.test(name)))).toEqual([]);
});

test('the porting guide lists nothing that we have', () => {
  expect(listed.filter((entry) => !missing.some((name) => entry.test(name)))).toEqual([]);
});
