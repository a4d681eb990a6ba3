import { appraise, exponential, Mind } from 'affect-arena/affect';
import { AffectiveRobot } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { duel, Gunner } from '../support/battles.ts';

test.each([
  {
    says: "move gives one turn's orders and cannot block",
    bot: class extends AffectiveRobot {
      *move() {
        yield* this.ahead(100);
      }
    },
  },
  {
    says: 'has the event "shotByEnemi"',
    bot: class extends AffectiveRobot {
      appraisalTable() {
        return [{ id: 'typo', event: 'shotByEnemi', gauge: 'fear', amount: 1 }];
      }
    },
  },
  {
    says: 'To add one, override `mindSpec`',
    bot: class extends AffectiveRobot {
      appraisalTable() {
        return [{ id: 'ashamed', event: 'missed', gauge: 'shame', amount: 1 }];
      }
    },
  },
  {
    says: 'chooseTarget gave "Gunner", but it must give one of this.situation.enemies',
    bot: class extends AffectiveRobot {
      chooseTarget() {
        return 'Gunner';
      }
    },
  },
  {
    says: 'politics() has "cuont", but the rules are weigh, count',
    bot: class extends AffectiveRobot {
      politics() {
        return { ...super.politics(), cuont: () => null };
      }
    },
  },
])('an override that would silently do nothing is a fault: $says', async ({ bot, says }) => {
  expect((await duel(bot, Gunner)).faults[0].message).toContain(says);
});

test.each([
  { gauge: 'liking', amount: 1 },
  { gauge: 'anger', amount: ({ size }) => size },
])('an appraisal row that cannot move $gauge is named', (row) => {
  const mind = new Mind({ gauges: { anger: {}, liking: { relation: true } } });
  const table = [{ id: 'snubbed', event: 'snub', ...row }];
  expect(() => appraise(mind, table, { type: 'snub' })).toThrow('the appraisal row "snubbed"');
});

test('a decay law that was not called, and a threshold that does not exist, are refused', () => {
  expect(() => new Mind({ gauges: { anger: { decay: exponential } } })).toThrow('such as exponential(40)');
  expect(() => new Mind({ gauges: { anger: {} } }).isOn('anger', 'furious')).toThrow('no threshold called "furious"');
});
