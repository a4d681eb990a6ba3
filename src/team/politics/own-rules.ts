import { InputError, quote } from '../../core/input-error.ts';
import { type Ballot, ENGAGEMENTS, type TargetScore } from './ballot.ts';
import type { Vote } from './count.ts';
import type { Assembly, Politics } from './politics.ts';

type Rule = keyof Politics;

/**
 * `standard` with an author's rules in their places. Each answer is checked, so the council can trust it. Each rule
 * works on copies, since the notes and the verdict are made from the same votes and members afterwards.
 */
export function amended(standard: Politics, own: Partial<Politics>, roster: readonly string[]): Politics {
  const rules = merged(standard, own);
  return {
    weigh: (leader, voter) => numberFrom('weigh', rules.weigh(leader, voter)),
    count: (votes, leader) => totalsFrom(rules.count(votes.map(copyOfVote), leader), votes),
    lie: (leader, plan, winner) => numberFrom('lie', rules.lie(leader, { ...plan }, { ...winner })),
    recount: (mate, leader) => numberFrom('recount', rules.recount(mate, leader)),
    follow: (mate, leader) => numberFrom('follow', rules.follow(mate, leader)),
    credit: (judge, deed) => numberFrom('credit', rules.credit(judge, { ...deed })),
    shun: (judge, mate) => booleanFrom('shun', rules.shun(judge, mate)),
    endorse: (voter, mates) => scoresFrom('endorse', rules.endorse(voter, copies(mates)), roster, 'a member'),
    challenge: (assembly) => booleanFrom('challenge', rules.challenge(copyOfAssembly(assembly))),
    elect: (assembly, cause) => {
      const living = assembly.members.map(({ name }) => name);
      return nameFrom('elect', rules.elect(copyOfAssembly(assembly), cause), living, 'a living member');
    },
  };
}

/** Refuses a misspelt rule, which would silently never be asked. */
function merged(standard: Politics, own: Partial<Politics>): Politics {
  const rules = Object.keys(standard);
  if (typeof own !== 'object' || own === null) {
    throw new InputError(
      `politics() gave ${described(own)}, but it must give rules, as in { ...super.politics(), count }.`,
    );
  }
  const stray = Object.keys(own).find((name) => !rules.includes(name));
  if (stray !== undefined) {
    throw new InputError(`politics() has ${quote(stray)}, but the rules are ${rules.join(', ')}.`);
  }
  const entries = rules.map((name) => {
    const rule: unknown = Reflect.get(own, name) ?? Reflect.get(standard, name);
    if (typeof rule === 'function') return [name, rule.bind(own)];
    throw new InputError(`politics().${name} is ${quote(rule)}, but it must be a function.`);
  });
  return Object.fromEntries(entries);
}

function copies<Item extends object>(items: readonly Item[]): Item[] {
  return items.map((item) => ({ ...item }));
}

function copyOfVote({ voter, weight, ballot }: Vote): Vote {
  return { voter, weight, ballot: { targets: copies(ballot.targets), engagements: { ...ballot.engagements } } };
}

function copyOfAssembly({ members, leader, settings }: Assembly): Assembly {
  return { members: members.map((one) => ({ ...one, endorsements: copies(one.endorsements) })), leader, settings };
}

function described(given: unknown): string {
  if (given === undefined) return 'nothing';
  return Array.isArray(given) ? 'a list' : quote(given);
}

function refusal(rule: Rule, found: string, duty: string): InputError {
  return new InputError(`politics().${rule} gave ${found}, but it must ${duty}.`);
}

/** `of` names the thing that was scored. */
function numberFrom(rule: Rule, given: number, of?: string): number {
  if (Number.isFinite(given)) return given;
  throw refusal(rule, described(given) + (of === undefined ? '' : ` for ${quote(of)}`), 'give a finite number');
}

function booleanFrom(rule: Rule, given: boolean): boolean {
  if (typeof given === 'boolean') return given;
  throw refusal(rule, described(given), 'give true or false');
}

function nameFrom(rule: Rule, given: string, names: readonly string[], what: string): string {
  if (names.includes(given)) return given;
  throw refusal(rule, described(given), `name ${what}: ${names.join(', ') || 'there is none'}`);
}

function scoresFrom(rule: Rule, given: readonly TargetScore[], names: readonly string[], what: string): TargetScore[] {
  const duty = 'give a list of { name, score }';
  if (!Array.isArray(given)) throw refusal(rule, described(given), duty);
  return given.map((item: TargetScore) => {
    if (typeof item?.name !== 'string') throw refusal(rule, `${described(item)} with no \`name\` in its list`, duty);
    return { name: nameFrom(rule, item.name, names, what), score: numberFrom(rule, item.score, item.name) };
  });
}

function totalsFrom(given: Ballot, votes: readonly Vote[]): Ballot {
  if (!Array.isArray(given?.targets) || typeof given.engagements !== 'object' || given.engagements === null) {
    throw refusal('count', described(given), 'give a Ballot, with a list of `targets` and the `engagements`');
  }
  const { targets, engagements } = given;
  for (const name of Object.keys(engagements)) nameFrom('count', name, ENGAGEMENTS, 'an engagement');
  for (const name of ENGAGEMENTS) numberFrom('count', engagements[name], name);
  const standing = [...new Set(votes.flatMap(({ ballot }) => ballot.targets.map(({ name }) => name)))];
  return { targets: scoresFrom('count', targets, standing, 'a target on the ballots'), engagements };
}
