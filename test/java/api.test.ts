import * as api from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { DESCRIBED } from '../../src/runtimes/java/library/robocode/declarations.ts';
import { HANDWRITTEN } from '../../src/runtimes/java/library/robocode/handwritten.ts';

/** Java has these as fields, or as classes that are written by hand. */
const ELSEWHERE = /Condition$|Exception$|^RobocodeFile/;

test('each described method leads to one of our API, or is written by hand', () => {
  const lost = DESCRIBED.filter(({ name }) => !ELSEWHERE.test(name)).flatMap(({ name: owner, members }) => {
    const ours = Reflect.get(api, owner) ?? api.RateControlRobot;
    const isWritten = (name) => Object.keys(HANDWRITTEN[owner] ?? {}).some((key) => key.startsWith(`${name}$`));
    return members
      .filter(({ parameters, target }) => parameters !== null && !['new', 'nothing', 'this'].includes(target))
      .filter(({ name, target }) => !isWritten(name) && typeof (ours.prototype ?? ours)[target] !== 'function')
      .map(({ name }) => `${owner}.${name}`);
  });
  expect(lost).toEqual([]);
  expect(DESCRIBED.flatMap(({ members }) => members).length).toBeGreaterThan(500);
});
