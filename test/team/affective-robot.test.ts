import { AffectiveTeam, MyFirstDroid, NervousTeam, runBattle, Walls } from 'affect-arena';
import {
  AffectiveRobot,
  defineAffectiveTeam,
  defineTeam,
  InputError,
  PaperRobot,
  Story,
  TeamRobot,
} from 'affect-arena/bot';
import { describe, expect, test } from 'vitest';

async function fight(contestants, options = {}) {
  const story = new Story();
  const notes = [];
  const onNote = (entry) => {
    story.add(entry);
    notes.push({ ...entry, ...entry.note });
  };
  const result = await runBattle({ contestants, rounds: 2, seed: 'team test', onNote, ...options });
  expect(result.faults).toEqual([]);
  return { ...result, story, noted: (kind) => notes.filter((note) => note.kind === kind) };
}

const trio = (bot, settings = {}) =>
  defineAffectiveTeam({ name: 'Trio', members: ['Al', 'Ali', 'Alice'].map((name) => ({ name, bot })), settings });

test('AffectiveTeam beats MyFirstTeam, with votes, manipulation, straying, succession and panic', async () => {
  const { results, noted } = await fight(['AffectiveTeam', 'MyFirstTeam'], { rounds: 20, width: 1200, height: 1200 });
  expect(results[0].name).toBe('AffectiveTeam');
  expect(results[0].score / (results[0].score + results[1].score)).toBeGreaterThan(0.65);
  expect(noted('referendum').some(({ votes }) => votes.length === 5)).toBe(true);
  expect(noted('referendum').some(({ overruled }) => overruled)).toBe(true);
  expect(noted('following').some(({ strays }) => strays)).toBe(true);
  expect(noted('lead').some(({ succeeds }) => succeeds === 'Blaze')).toBe(true);
  expect(noted('panic').length).toBeGreaterThan(0);
  expect(noted('panic').filter(({ on }) => on)).toHaveLength(noted('panic').length / 2);
  expect(noted('reckoning')).toHaveLength(5 * 20);
});

test('one seed gives one battle and one story, and listening changes nothing', async () => {
  const contestants = ['HotheadTeam', 'NervousTeam'];
  const [first, second] = [await fight(contestants), await fight(contestants)];
  expect(second.story.summary()).toEqual(first.story.summary());
  expect((await runBattle({ contestants, rounds: 2, seed: 'team test' })).results).toEqual(first.results);
});

test('FrozenTeam votes but feels nothing, and the nervous panic more than the stoic', async () => {
  const { noted, story } = await fight(['FrozenTeam', 'StoicTeam', NervousTeam], { rounds: 3 });
  const frozen = noted('reckoning').filter(({ contestant }) => contestant === 'FrozenTeam');
  expect(new Set(frozen.flatMap(({ opinions }) => opinions.map(({ esteem }) => esteem)))).toEqual(new Set([0.2]));
  expect(new Set(frozen.map(({ mood }) => mood.pleasure)).size).toBe(5);
  const teams = Object.fromEntries(story.summary().map((team) => [team.name, team]));
  const panic = (name) => teams[name].tanks.reduce((sum, { panicTurns }) => sum + panicTurns, 0);
  expect(teams.FrozenTeam.referendums).toBeGreaterThan(0);
  expect(panic('FrozenTeam')).toBe(0);
  expect(panic('NervousTeam')).toBeGreaterThan(5 * panic('StoicTeam'));
});

test('a lone tank feels and decides for itself', async () => {
  const { results, noted } = await fight([AffectiveRobot, 'Fire', 'Crazy', 'TrackFire'], { rounds: 8 });
  expect(results[0].name).toBe('AffectiveRobot');
  expect(noted('decision').length).toBeGreaterThan(3);
  expect([noted('referendum'), noted('lead')]).toEqual([[], []]);
  expect(
    noted('reckoning')
      .at(-1)
      .opinions.some(({ esteem }) => esteem < -0.3),
  ).toBe(true);
});

test('between rounds emotions reset, the mood swing halves and esteem is kept', async () => {
  const readings = [];
  const read = ({ mind }) => ({
    feeling: mind.strongestFeeling(),
    swing: mind.ease - mind.stress,
    esteem: mind.level('esteem'),
  });
  class Diarist extends PaperRobot {
    override *run() {
      readings.push(read(this));
      try {
        yield* super.run();
      } finally {
        readings.push(read(this));
      }
    }
  }
  await fight([Diarist, 'TrackFire', 'Walls']);
  const [, end, start] = readings;
  expect(end.feeling).toBeDefined();
  expect(end.esteem).toBeLessThan(-0.2);
  expect(start).toEqual({ feeling: undefined, swing: end.swing / 2, esteem: end.esteem });
});

test('mates of other kinds are neither elected nor waited for, and their messages are ignored', async () => {
  class Babbler extends TeamRobot {
    override *run() {
      while (true) {
        for (const message of [null, undefined, 7, 'vote', [], { kind: 3 }, { kind: 'situation' }])
          this.broadcastMessage(message);
        yield* this.execute();
      }
    }
  }
  const members = [Babbler, Walls, AffectiveRobot, MyFirstDroid, AffectiveRobot].map((bot) => ({ bot }));
  const { noted } = await fight([defineTeam({ name: 'Motley', members }), 'MyFirstTeam']);
  expect(noted('lead')[0].bot).toBe('AffectiveRobot (1)');
  expect(noted('referendum')[0]).toMatchObject({ votes: { length: 2 }, abstained: [] });
});

test('with hidden names, grudges attach to the names that the radar gives', async () => {
  const { noted } = await fight([trio(AffectiveRobot), 'MyFirstTeam'], { hideEnemyNames: true });
  const enemies = noted('reckoning').flatMap(({ opinions }) => opinions.filter(({ mate }) => !mate));
  expect(enemies.length).toBeGreaterThan(0);
  expect(enemies.filter(({ name }) => !/^#[3-7]$/.test(name))).toEqual([]);
});

test.each([
  ['on the smallest field', [AffectiveRobot], { width: 100, height: 100 }],
  ['on a cramped field', [AffectiveTeam, trio(AffectiveRobot)], { width: 300, height: 300 }],
  ['on a vast field', [AffectiveTeam, 'Walls'], { width: 5000, height: 5000, rounds: 1 }],
  ['against itself', [AffectiveTeam, AffectiveTeam], {}],
  [
    'with every option',
    [trio(AffectiveRobot, { loveAndHate: true, printedDecay: true, printedMood: true }), 'RamFire'],
    {},
  ],
])('it plays %s without a fault', async (_, contestants, options) => {
  expect((await fight(contestants, options)).noted('reckoning').length).toBeGreaterThan(0);
});

describe('a subclass', () => {
  test('can change the ballot and the movement', async () => {
    const moves = new Set();
    class Plodder extends AffectiveRobot {
      override ballot() {
        return { ...super.ballot(), engagements: { defensive: Number.NaN, opportunistic: 0, tactical: 1 } };
      }
      override move(engagement, target) {
        if (this.getPlan()) moves.add(engagement);
        super.move(engagement, target);
      }
    }
    await fight([trio(Plodder, { ballotNoise: 0 }), 'SpinBot']);
    expect([...moves]).toEqual(['tactical']);
  });

  test('can change the appraisal, and see why each feeling changed', async () => {
    const reasons = new Set();
    class Gloater extends AffectiveRobot {
      override appraisalTable() {
        return [{ id: 'gloated', event: 'hitEnemy', gauge: 'pride', amount: 0.5 }];
      }
      override feel(happening) {
        const appraisals = super.feel(happening);
        for (const { row, before, after } of appraisals) if (after > before) reasons.add(row);
        return appraisals;
      }
    }
    await fight([Gloater, 'Fire']);
    expect([...reasons]).toEqual(['gloated']);
  });
});

test.each([
  [
    { members: [{}, { personality: { neuroticism: 7 } }] },
    'members[1].personality.neuroticism is 7, but traits run from -1 to 1',
  ],
  [
    { members: [{ settings: { panicAt: 2 } }] },
    'members[0].settings.panicAt is 2, but it must be a number from 0.01 to 1',
  ],
  [{ settings: { votng: false } }, 'settings has "votng", but AffectiveSettings has no such field'],
  [{ settings: { appraisalWeights: { sulked: 1 } } }, 'settings.appraisalWeights has "sulked", but the rows are'],
  [{ settings: { firstLeader: 1 } }, 'settings.firstLeader is 1, but the members run from 0 to 0'],
  [{ members: undefined }, 'members is missing'],
  [{ members: [null] }, 'members[0] is null'],
])('the team %j is refused with the cause', (change, message) => {
  const define = () => defineAffectiveTeam({ name: 'Bad', members: [{}], ...change });
  expect(define).toThrow(InputError);
  expect(define).toThrow(message);
});
