import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomStream } from '../../src/entries/affect.ts';
import { Judge } from '../../src/team/feeling/judge.ts';
import { Council } from '../../src/team/politics/council.ts';
import { amended } from '../../src/team/politics/own-rules.ts';
import { ballot, tank } from './fixtures.ts';

const NAMES = ['ann', 'bob', 'cat', 'dan', 'eve', 'fay'];
const REPORT_TURNS = 10;

/** Councils that report as tanks do. Each message reaches each mate after `delay()` turns. */
function team({ size = 4, settings = {}, isFirstRound = false, delay = () => 1, rules = {} } = {}) {
  const roster = NAMES.slice(0, size);
  const world = { time: -1, post: [], notes: [], energy: {}, seats: new Map() };
  for (const name of roster) {
    const member = tank({}, settings, name, roster);
    const broadcast = (message) => {
      for (const to of roster) if (to !== name) world.post.push({ message, name, to, due: world.time + delay() });
    };
    const council = new Council({
      ...member,
      politics: amended(member.politics, rules, roster),
      isFirstRound,
      random: () => 0.5,
      isPanicking: () => false,
      knowsAnEnemy: () => true,
      castBallot: () => ballot({ X: 1 }),
      broadcast,
      announce: (note) => world.notes.push({ by: name, time: world.time, ...note }),
    });
    world.seats.set(name, { council, broadcast, mind: member.mind });
  }
  const play = (name, { council, broadcast }, due) => {
    for (const { message, name: from } of due.filter(({ to }) => to === name)) {
      if (message.kind === 'report') council.office.enrol(from, message.energy, message.standing);
      else council.hear(message, from, world.time);
    }
    council.step(world.time);
    if (world.time % REPORT_TURNS !== 0) return;
    const report = { kind: 'report', energy: world.energy[name] ?? 100, standing: council.office.standing() };
    council.office.enrol(name, report.energy, report.standing);
    broadcast(report);
  };
  return Object.assign(world, {
    leaders: () => [...new Set([...world.seats.values()].map(({ council }) => council.office.leader))],
    noted: (kind) => world.notes.filter((note) => note.kind === kind),
    esteem(whom, value, holders = roster) {
      for (const name of holders) if (name !== whom) world.seats.get(name)?.mind.set('esteem', value, whom);
      return this;
    },
    kill(name) {
      world.seats.delete(name);
      for (const { council } of world.seats.values()) council.bury(name);
      return this;
    },
    playTo(last) {
      while (world.time < last) {
        world.time++;
        const due = world.post.filter(({ due }) => due === world.time);
        world.post = world.post.filter(({ due }) => due > world.time);
        for (const [name, seat] of world.seats) play(name, seat, due);
      }
      return this;
    },
  });
}

test('a round opens with the election of the most esteemed, who announces the votes', () => {
  const world = team().esteem('cat', 0.25).playTo(1);
  expect(world.leaders()).toEqual(['cat']);
  const [election] = world.noted('election');
  expect(election).toMatchObject({ by: 'cat', cause: 'opening', previous: null, winner: 'cat', votes: { length: 4 } });
  expect(election.tally.map(({ score }) => score.toFixed(2))).toEqual(['0.20', '0.20', '0.25', '0.20']);
});

test.each([
  [0.2, 'bob'],
  [0.9, 'cat'],
])('firstLeader leads a battle until the first election, where a rival esteemed %d leaves %s', (esteem, winner) => {
  const world = team({ isFirstRound: true, settings: { firstLeader: 1 } }).esteem('cat', esteem);
  expect(world.playTo(10).leaders()).toEqual(['bob']);
  expect(world.playTo(60).leaders()).toEqual([winner]);
  expect(world.noted('election')).toMatchObject([{ time: 11, cause: 'opening', previous: 'bob', winner }]);
});

test('a dead leader is followed at once by the most esteemed, and among equals by the fittest', () => {
  expect(team().playTo(5).esteem('dan', 0.4).playTo(15).kill('ann').playTo(16).leaders()).toEqual(['dan']);
  const world = team();
  Object.assign(world.energy, { bob: 20, dan: 50 });
  expect(world.playTo(15).kill('ann').playTo(16).leaders()).toEqual(['cat']);
});

test('it takes more than half of the mates to vote a leader out', () => {
  const world = team({ size: 5 }).playTo(5).esteem('ann', -0.9, ['bob', 'cat']);
  expect(world.playTo(35).leaders()).toEqual(['ann']);
  expect(world.esteem('ann', -0.1, ['dan']).playTo(41).leaders()).toEqual(['bob']);
  expect(world.noted('election')[1]).toMatchObject({ cause: 'confidence', previous: 'ann', winner: 'bob' });
  expect(world.noted('lead')[1]).toMatchObject({ by: 'bob', succeeds: 'ann', ousted: true });
  expect(world.playTo(50).noted('referendum').at(-1)).toMatchObject({ by: 'bob', abstained: [] });
});

test('where all loathe each other, the lead does not go round and round', () => {
  const world = team();
  for (const name of NAMES) world.esteem(name, -1);
  expect(world.playTo(200).noted('election')).toHaveLength(1);
});

test("under the paper's politics a loathed leader stays, and nobody is elected", () => {
  const world = team({ settings: { politics: 'paper' } }).esteem('ann', -1);
  expect([world.playTo(100).leaders(), world.noted('election')]).toEqual([['ann'], []]);
});

test.each([
  [{ elect: () => 'nobody' }, 'elect gave "nobody", but it must name a living member: ann, bob, cat, dan'],
  [{ weigh: () => Number.NaN }, 'weigh gave NaN'],
  [{ count: () => 'X' }, 'count gave "X", but it must give a Ballot'],
  [{ count: () => ({ targets: [], engagements: { tactical: 1 } }) }, 'count gave nothing for "defensive"'],
  [{ endorse: () => ({ ann: 1 }) }, 'endorse gave an object, but it must give a list of { name, score }'],
])('a rule that gives nonsense is a fault: %#', (rules, message) => {
  expect(() => team({ rules }).playTo(10)).toThrow(message);
});

test('living members agree on a living leader, through deaths, changes of heart and late messages', () => {
  const check = (seed, size, latest, politics, isFirstRound) => {
    const random = randomStream(seed);
    const pick = (count) => Math.floor(random() * count);
    const world = team({ size, settings: { politics }, isFirstRound, delay: () => 1 + pick(latest) });
    for (let step = 0; step < 25; step++) {
      world.playTo(world.time + 1 + pick(6));
      // With no message late, they never differ at all.
      if (latest === 1) expect(world.leaders()).toHaveLength(1);
      const living = [...world.seats.keys()];
      const victim = random() < 0.5 ? (world.leaders()[0] ?? living[0]) : living[pick(living.length)];
      if (living.length > 1 && random() < 0.1) world.kill(victim);
      else world.esteem(victim, 2 * random() - 1, living.slice(pick(2)));
      world.energy[living[pick(living.length)]] = pick(100);
    }
    // One report spreads the last change of heart, a second the rival claims, and a third the winner of those.
    const settled = world.playTo(world.time + 3 * (REPORT_TURNS + latest)).leaders();
    expect(settled).toHaveLength(1);
    expect(world.seats.has(settled[0])).toBe(true);
    expect(world.playTo(world.time + 40).leaders()).toEqual(settled);
  };
  const sizes = fc.integer({ min: 2, max: NAMES.length });
  const lateness = fc.constantFrom(1, 3, 8, 25);
  const politics = fc.constantFrom('merit', 'merit', 'paper');
  fc.assert(fc.property(fc.nat(), sizes, lateness, politics, fc.boolean(), check), {
    seed: 15,
    numRuns: 100,
  });
});

test.each([
  ['merit', {}, 16, 0, 0.1],
  ['merit', {}, 0, 16, -0.1],
  ['merit', { agreeableness: -1 }, 0, 16, -0.15],
  ['paper', {}, 0, 16, undefined],
])('under %s, %j credits a plan that dealt %d and took %d with %d', (politics, personality, dealt, taken, credit) => {
  const felt = [];
  const judge = new Judge({ ...tank(personality, { politics }), feel: (happening) => felt.push(happening) });
  judge.felt({ type: 'shotByEnemy', damage: 99 });
  judge.follows('ann');
  judge.felt({ type: 'hitEnemy', damage: dealt });
  judge.felt({ type: 'shotByEnemy', damage: taken });
  for (const type of ['verdict', 'died']) judge.felt({ type });
  expect(felt).toEqual(credit ? [{ type: 'planEnded', who: 'ann', credit: expect.closeTo(credit) }] : []);
});
