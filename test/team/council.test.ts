import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Council } from '../../src/team/politics/council.ts';
import { ballot, tank } from './fixtures.ts';

const ROSTER = ['ann', 'bob', 'cat'];

/** Three councils whose messages take a turn. Ann wants X and the others Y; every draw gives `luck`. */
function team({ luck = 0.5, settings = {}, leader = {}, energies = [50, 60, 70] } = {}) {
  const world = { time: 0, post: [], notes: [], panicking: new Set(), slow: new Set() };
  const tanks = ROSTER.map((name) => ({
    ...tank(name === 'ann' ? leader : {}, { politics: 'paper', ...settings }, name, ROSTER),
    random: () => luck,
    isPanicking: () => world.panicking.has(name),
    knowsAnEnemy: () => true,
    castBallot: () => ballot(name === 'ann' ? { X: 0.6, Y: 0.4 } : { X: 0.4, Y: 0.6 }),
    broadcast: (message) => world.post.push({ message, name, due: world.time + (world.slow.has(name) ? 9 : 1) }),
    announce: (note) => world.notes.push({ by: name, time: world.time, ...note }),
  }));
  const councils = new Map(tanks.map((member) => [member.name, new Council(member)]));
  for (const council of councils.values())
    for (const [rank, name] of ROSTER.entries()) council.office.enrol(name, energies[rank]);
  return Object.assign(world, {
    tanks,
    councils,
    plans: () => [...councils.values()].map(({ plan }) => plan?.target),
    noted: (kind) => world.notes.filter((note) => note.kind === kind),
    kill(name) {
      councils.delete(name);
      for (const council of councils.values()) council.bury(name);
    },
    playTo(last) {
      while (world.time < last) {
        world.time++;
        const due = world.post.filter(({ due }) => due === world.time);
        for (const [name, council] of councils) {
          for (const letter of due) if (letter.name !== name) council.hear(letter.message, letter.name, world.time);
          council.step(world.time);
        }
      }
      return this;
    },
  });
}

test('the first member leads, counts four turns after each call, and calls every hundred', () => {
  const { noted, plans } = team().playTo(210);
  expect(noted('lead')).toMatchObject([{ by: 'ann', term: 1, succeeds: null }]);
  expect(noted('referendum').map(({ time }) => time)).toEqual([5, 105, 205]);
  expect(noted('referendum')[0].votes.map(({ weight }) => weight)).toEqual([1, 1.2, 1.2]);
  expect(plans()).toEqual(['Y', 'Y', 'Y']);
});

test("the target's death brings a new vote, in which it cannot stand", () => {
  const world = team().playTo(20);
  world.kill('Y');
  expect(world.playTo(26).plans()).toEqual(['X', 'X', 'X']);
});

test('a scheming leader announces its own choice, and its mates cannot tell', () => {
  const { noted, plans } = team({ leader: { conscientiousness: 1, agreeableness: -1 } }).playTo(10);
  expect(noted('referendum')).toMatchObject([{ overruled: true, winner: { target: 'Y' }, verdict: { target: 'X' } }]);
  expect(plans()).toEqual(['X', 'X', 'X']);
  expect(noted('lie')).toEqual([]);
});

describe('under our politics', () => {
  const schemer = { leader: { conscientiousness: 1, agreeableness: -1 }, settings: { politics: 'merit' } };

  test('mates that recount catch a lie, and think less of the liar', () => {
    const { noted, tanks } = team({ ...schemer, luck: 0.4 }).playTo(10);
    const lie = { leader: 'ann', winner: { target: 'Y' }, verdict: { target: 'X' } };
    expect(noted('lie')).toMatchObject(['bob', 'cat'].map((by) => ({ by, ...lie })));
    expect(tanks[1].mind.value('esteem', 'ann')).toBeLessThan(0);
    // An average mate recounts with a chance of 0.45.
    expect(
      team({ ...schemer, luck: 0.46 })
        .playTo(10)
        .noted('lie'),
    ).toEqual([]);
  });

  test('an honest leader is never accused, whatever its weights, and whenever a target dies', () => {
    const rules = fc.constantFrom('scores', 'plurality', 'borda', 'consensus', 'dictator');
    const esteem = fc.double({ min: -1, max: 1, noNaN: true });
    const check = (votingRule, bob, cat, diesAt, slow) => {
      const world = team({ luck: 0, settings: { politics: 'merit', manipulation: false, votingRule } });
      world.tanks[0].mind.set('esteem', bob, 'bob');
      world.tanks[0].mind.set('esteem', cat, 'cat');
      if (slow) world.slow.add('cat');
      world.playTo(diesAt).kill('Y');
      expect(world.playTo(20).noted('following').length).toBeGreaterThan(0);
      expect(world.noted('lie')).toEqual([]);
    };
    fc.assert(fc.property(rules, esteem, esteem, fc.nat(8), fc.boolean(), check), { seed: 1 });
  });

  test('a mate follows a leader that it esteems more readily', () => {
    const world = team({ settings: { politics: 'merit' } });
    world.tanks[1].mind.set('esteem', -0.8, 'ann');
    expect(world.playTo(10).noted('following')).toMatchObject([
      { by: 'bob', follows: false, chance: expect.closeTo(0.3) },
      { by: 'cat', follows: true, chance: 0.8 },
    ]);
  });
});

test('a mate that does not follow acts on its own ballot', () => {
  const { noted, plans } = team({ luck: 0.9, leader: { conscientiousness: 1, agreeableness: -1 } }).playTo(10);
  expect(plans()).toEqual(['X', 'Y', 'Y']);
  expect(noted('following')).toMatchObject(['bob', 'cat'].map((by) => ({ by, follows: false, strays: true })));
});

test('the ballots of despised mates count for nothing', () => {
  const world = team();
  for (const mate of ['bob', 'cat']) world.tanks[0].mind.set('esteem', -0.5, mate);
  expect(world.playTo(10).noted('referendum')).toMatchObject([{ overruled: false, verdict: { target: 'X' } }]);
});

test('the panicking and the late abstain, and a panicking leader still counts', () => {
  const world = team();
  world.panicking.add('ann');
  world.slow.add('cat');
  expect(world.playTo(30).noted('referendum')).toMatchObject([
    { votes: [{ voter: 'bob' }], abstained: ['ann', 'cat'] },
  ]);
});

test('a team that is all in panic still gets a plan', () => {
  const world = team();
  for (const name of ROSTER) world.panicking.add(name);
  expect(world.playTo(10).plans()).toEqual(['X', 'X', 'X']);
});

test('the survivor with most energy takes over at once, even in the middle of a vote', () => {
  const world = team().playTo(3);
  world.kill('ann');
  expect(world.playTo(10).noted('lead')[1]).toMatchObject({ by: 'cat', time: 4, term: 2, succeeds: 'ann' });
  expect(world.noted('referendum')).toMatchObject([{ by: 'cat', time: 8, abstained: [] }]);
  expect(world.plans()).toEqual(['Y', 'Y']);
});

test('of two tanks that both claim the lead, the earlier in the roster keeps it', () => {
  const world = team().playTo(10);
  world.councils.get('bob').office.enrol('bob', 99);
  world.kill('ann');
  world.playTo(20);
  expect([...world.councils.values()].map(({ office }) => office.leader)).toEqual(['bob', 'bob']);
  expect(world.noted('referendum').slice(1)).toMatchObject([{ by: 'bob', abstained: [] }]);
});

test('stale calls and verdicts are ignored', () => {
  const world = team().playTo(102);
  const bob = world.councils.get('bob');
  const sent = world.post.length;
  bob.hear({ kind: 'affective/call', term: 1, number: 1 }, 'ann', 102);
  bob.hear({ kind: 'affective/verdict', term: 1, number: 1, plan: { target: 'Z' } }, 'ann', 102);
  bob.hear({ kind: 'affective/verdict', term: 1, number: 2, plan: { target: 'Z' } }, 'cat', 102);
  expect([bob.plan.target, world.post.length]).toEqual(['Y', sent]);
});

test('without voting, each decides for itself and nothing is sent', () => {
  const { plans, post } = team({ settings: { voting: false } }).playTo(10);
  expect([plans(), post]).toEqual([['X', 'Y', 'Y'], []]);
});

test('a voting rule is not asked when everyone abstains', () => {
  const world = team();
  world.tanks[0].politics.count = () => expect.unreachable();
  for (const name of ROSTER) world.panicking.add(name);
  expect(world.playTo(10).noted('referendum')).toMatchObject([{ votes: [], winner: { target: 'X' } }]);
});
