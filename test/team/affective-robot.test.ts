import { AffectiveTeam, MyFirstDroid, NervousTeam, runBattle, Walls } from 'affect-arena';
import {
  AffectiveRobot,
  defineAffectiveTeam,
  defineTeam,
  EMOTIONS,
  InputError,
  Mind,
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

test('AffectiveTeam beats MyFirstTeam, and in a hard fight votes, cheats, strays, elects and panics', async () => {
  const [{ name, score }, rival] = (await fight(['AffectiveTeam', 'MyFirstTeam'], { width: 1200, height: 1200 }))
    .results;
  expect(name).toBe('AffectiveTeam');
  expect(score / (score + rival.score)).toBeGreaterThan(0.9);
  const { noted } = await fight(['AffectiveTeam', 'Skirmishers'], { rounds: 8, width: 1200, height: 1200 });
  expect(noted('referendum').some(({ votes }) => votes.length === 5)).toBe(true);
  expect(noted('referendum').some(({ overruled }) => overruled)).toBe(true);
  expect(noted('following').some(({ strays }) => strays)).toBe(true);
  expect(noted('lead').some(({ succeeds }) => succeeds !== null)).toBe(true);
  expect(noted('panic').length).toBeGreaterThan(0);
  expect(noted('panic').filter(({ on }) => on)).toHaveLength(noted('panic').length / 2);
  expect(noted('reckoning')).toHaveLength(5 * 8);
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

test.each([
  { esteem: -1, least: 0, most: 0.2 },
  { esteem: 1, least: 0.75, most: 1 },
])('a leader whom all esteem at $esteem leads for $least to $most of the turns', async ({ esteem, least, most }) => {
  const turns = { all: 0, led: 0 };
  class Pinned extends AffectiveRobot {
    override shoot(target) {
      if (this.getName() !== 'Lead') this.mind.set('esteem', esteem, 'Lead');
      turns.all++;
      if (this.getLeader() === 'Lead') turns.led++;
      super.shoot(target);
    }
  }
  const members = ['Lead', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => ({ name, bot: Pinned }));
  const field = { width: 1200, height: 1200, rounds: 3 };
  const { noted } = await fight([defineAffectiveTeam({ name: 'T', members }), 'MyFirstTeam'], field);
  expect(noted('lead')[0].bot).toBe('Lead');
  expect(turns.led / turns.all).toBeGreaterThan(least);
  expect(turns.led / turns.all).toBeLessThan(most);
});

test('a mate whose sightings are false loses esteem for it, and honest ones gain', async () => {
  class Liar extends AffectiveRobot {
    override broadcastMessage(message) {
      const moved = (enemy) => ({ ...enemy, x: enemy.x + 300 });
      super.broadcastMessage(
        message.kind === 'bulletin' ? { ...message, enemies: message.enemies.map(moved) } : message,
      );
    }
  }
  const members = [{ name: 'Liar', bot: Liar }, { name: 'Bo' }, { name: 'Cy' }];
  const { noted, story } = await fight([defineAffectiveTeam({ name: 'T', members }), 'Walls'], { rounds: 1 });
  const changes = noted('esteem').flatMap(({ changes }) => changes);
  const blamed = (cause) => new Set(changes.filter((change) => change.cause === cause).map(({ name }) => name));
  expect(blamed('a report proved false')).toEqual(new Set(['Liar']));
  expect(blamed('a report proved true')).toEqual(new Set(['Bo', 'Cy']));
  expect(story.lines().join()).toContain('Liar lost a vote of confidence');
});

describe('a subclass', () => {
  test('can supply the one mind, which the council reads and each round calms', async () => {
    const shame = [];
    const gauges = Object.fromEntries([...Object.keys(EMOTIONS), 'shame'].map((name) => [name, {}]));
    class Own extends AffectiveRobot {
      override readonly mind = this.remember('mine', () => {
        return new Mind({ gauges: { ...gauges, esteem: { relation: true, rest: 0.5, held: true } } });
      });
      override shoot(target) {
        if (this.getTime() === 0) shame.push(this.mind.value('shame'));
        this.mind.set('shame', 1);
        super.shoot(target);
      }
    }
    const { noted } = await fight([trio(Own), 'SpinBot']);
    expect(noted('referendum')[0].votes.map(({ weight }) => weight)).toEqual([1, 1.5, 1.5]);
    expect(shame).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test('is told all that a mind of its own lacks', async () => {
    class Own extends AffectiveRobot {
      override readonly mind = new Mind({ gauges: { fear: {}, esteem: { relation: true } } });
    }
    const { faults } = await runBattle({ contestants: [Own, 'SpinBot'], rounds: 1, seed: 1 });
    expect(faults[0].message).toContain("A tank's mind lacks anger, hope, gratitude.");
  });

  test.each([true, false])('can add an emotion and a relation, with emotions %s', async (emotions) => {
    const most = { shame: 0, trust: 0 };
    class Ashamed extends AffectiveRobot {
      override mindSpec() {
        const spec = super.mindSpec();
        return { ...spec, gauges: { ...spec.gauges, shame: {}, trust: { relation: true } } };
      }
      override appraisalTable() {
        const trusted = { id: 'trusted', event: 'mateHitEnemy', gauge: 'trust', object: ({ who }) => who, amount: 1 };
        return [{ id: 'ashamed', event: 'hitEnemy', gauge: 'shame', amount: 1 }, trusted];
      }
      override shoot(target) {
        for (const gauge in most) most[gauge] = Math.max(most[gauge], this.mind.level(gauge));
        super.shoot(target);
      }
    }
    await fight([trio(Ashamed, { emotions }), 'Fire'], { rounds: 1 });
    expect(most).toEqual({ shame: Number(emotions), trust: 1 });
  });

  test('can replace some rules of the politics and keep the rest', async () => {
    class Radical extends AffectiveRobot {
      override politics() {
        return { ...super.politics(), weigh: () => 3, follow: () => 0, elect: ({ members }) => members.at(-1).name };
      }
    }
    const { noted } = await fight([trio(Radical), 'SpinBot'], { rounds: 1 });
    expect(noted('referendum')[0]).toMatchObject({
      bot: 'Alice',
      votes: [{ weight: 3 }, { weight: 3 }, { weight: 3 }],
    });
    expect(new Set(noted('following').map(({ follows }) => follows))).toEqual(new Set([false]));
  });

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
  [
    { members: [{}, { settings: { firstLeader: 7 } }, {}] },
    'members[1].settings.firstLeader is 7, but the members run from 0 to 2',
  ],
  [{ settings: { votingRule: 'lots' } }, 'it must be scores, plurality, borda, consensus or dictator'],
  [{ members: undefined }, 'members is missing'],
  [{ members: [null] }, 'members[0] is null'],
])('the team %j is refused with the cause', (change, message) => {
  const define = () => defineAffectiveTeam({ name: 'Bad', members: [{}], ...change });
  expect(define).toThrow(InputError);
  expect(define).toThrow(message);
});
