import { AdvancedRobot, Ghost } from 'affect-arena/bot';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Course } from '../../src/tactics/course.ts';
import { Post } from '../support/battles.ts';
import { play, tactical } from './tactician.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const order = fc.record({
  turn: fc.oneof(fc.constant(0), between(-0.3, 0.3)),
  distance: fc.oneof(fc.constant(0), between(-60, 60)),
  maxVelocity: fc.oneof(fc.constant(8), between(0, 8)),
  turns: fc.integer({ min: 1, max: 8 }),
});
const SHORT = { inactivityTime: 1 };

test('a ghost goes exactly where the tank goes, whatever the orders', async () => {
  const property = fc.asyncProperty(fc.array(order, { minLength: 1, maxLength: 10 }), async (orders) => {
    const real = [];
    const imagined = [];
    class Pilot extends AdvancedRobot {
      pose = () => ({
        x: this.getX(),
        y: this.getY(),
        heading: this.getHeadingRadians(),
        velocity: this.getVelocity(),
      });
      *run() {
        const ghost = new Ghost().become(this.pose());
        for (const { turn, distance, maxVelocity, turns } of orders) {
          for (let step = 0; step < turns; step++) {
            this.setTurnRightRadians(turn);
            this.setAhead(distance);
            this.setMaxVelocity(maxVelocity);
            ghost.step(turn, distance, maxVelocity);
            yield* this.execute();
            real.push([this.getX(), this.getY(), this.getHeadingRadians()]);
            imagined.push([ghost.x, ghost.y, ghost.heading]);
          }
        }
      }
    }
    const starts = [
      [1000, 1000, 33],
      [50, 50],
    ];
    await play([Pilot, Post], starts, { width: 2000, height: 2000, ...SHORT });
    expect(real.length).toBeGreaterThan(0);
    expect(imagined).toEqual(real);
  });
  await fc.assert(property, { seed: 7, numRuns: 25 });
});

test('a tank that follows a course keeps to its track, braking for walls included', async () => {
  const course = new Course();
  const kept = [];
  const { bot } = tactical(({ situation }, robot) => {
    const { time } = situation;
    if (time % 22 === 0) course.plot(situation, time / 100, 12 + (time % 11));
    else if (!course.crashes) kept.push(course.isKept(situation));
    course.follow(robot, situation);
  });
  const starts = [
    [400, 450],
    [20, 20],
  ];
  await play([bot, Post], starts, { inactivityTime: 1 });
  expect(kept.slice(0, 300)).toEqual(Array(300).fill(true));
});
