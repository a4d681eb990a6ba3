import { toUnit } from '../../affect/traits.ts';
import { clamp } from '../../core/maths.ts';
import { work } from '../../core/work.ts';
import { vigour } from '../feeling/happenings.ts';
import type { AffectiveSettings } from '../settings.ts';
import { followingChance } from './chances.ts';
import { paperPolitics } from './paper.ts';
import type { Assembly, Citizen, Deed, Elector, Politics } from './politics.ts';

/** What a wholly conscientious voter takes off its endorsement of a mate with no energy left. */
const FRAILTY = 0.3;
/** A mate has lost confidence if it endorses the leader below 0, or this far below its favourite. */
const DISAFFECTION = 0.4;
/** A rival must beat the sitting leader by this much, so that a near tie does not pass the lead to and fro. */
const INCUMBENCY = 0.1;
/** What each unit of esteem for the leader, from its rest, adds to the chance of following. */
const DEFERENCE = 0.5;
/** The most that one plan can earn. */
const PLAN_CREDIT = 0.2;
/** The damage of one full bullet, so that a plan under which little happened earns little. */
const UNEVENTFUL = 16;
/** Honest reports are the rule, so one earns little. */
const TRUE_SIGHTING = 0.02;
const FALSE_SIGHTING = -0.15;

/** Our rules: members elect whom they esteem, esteem follows deeds, and a leader can be found out and voted out. */
export function meritPolitics(settings: AffectiveSettings): Politics {
  const paper = paperPolitics(settings);
  return {
    ...paper,
    recount: ({ mind }, leader) => toUnit(mind.personality.conscientiousness) * (1 - mind.value('esteem', leader) / 2),
    follow: ({ mind, settings }, leader) =>
      followingChance(mind, settings, DEFERENCE * (mind.value('esteem', leader) - settings.mateEsteem)),
    credit,
    shun: ({ mind, settings }, mate) => mind.value('esteem', mate) <= settings.ignoredAt,
    endorse: ({ mind }, mates) => {
      work.done += 50 * mates.length;
      const caution = FRAILTY * toUnit(mind.personality.conscientiousness);
      return mates.map(({ name, energy }) => ({
        name,
        score: mind.value('esteem', name) - caution * (1 - vigour(energy)),
      }));
    },
    challenge: ({ members, leader }) =>
      2 * members.filter((mate) => hasLostConfidence(mate, leader)).length > members.length - 1,
    elect: (assembly, cause) => bestEndorsed(assembly) ?? paper.elect(assembly, cause),
  };
}

/** Our rules with nobody elected: the lead passes as it does in the paper. */
export function appointedPolitics(settings: AffectiveSettings): Politics {
  const { endorse, challenge, elect } = paperPolitics(settings);
  return { ...meritPolitics(settings), endorse, challenge, elect };
}

/** The disagreeable blame up to half as much again, and the agreeable as little as half. */
function credit({ mind }: Citizen, deed: Deed): number {
  const merit = meritOf(deed);
  return merit < 0 ? clamp(merit * (1 - mind.personality.agreeableness / 2), -1, 0) : merit;
}

function meritOf(deed: Deed): number {
  if (deed.kind === 'sighting') return deed.wasTrue ? TRUE_SIGHTING : FALSE_SIGHTING;
  return (PLAN_CREDIT * (deed.dealt - deed.taken)) / (deed.dealt + deed.taken + UNEVENTFUL);
}

function hasLostConfidence({ endorsements }: Elector, leader: string | null): boolean {
  work.done += 20 + 10 * endorsements.length;
  const support = endorsements.find(({ name }) => name === leader)?.score;
  return support !== undefined && (support < 0 || endorsements.some(({ score }) => score >= support + DISAFFECTION));
}

/** Each endorsed member with the mean of its endorsements, in the roster's order. */
export function meanEndorsements(members: readonly Elector[]): { name: string; score: number }[] {
  const given = new Map(members.map(({ name }) => [name, { sum: 0, count: 0 }]));
  for (const { endorsements } of members) {
    work.done += 100 + 20 * endorsements.length;
    for (const { name, score } of endorsements) {
      const total = given.get(name);
      if (total === undefined) continue;
      total.sum += score;
      total.count++;
    }
  }
  return [...given].flatMap(([name, { sum, count }]) => (count === 0 ? [] : { name, score: sum / count }));
}

/** Undefined if nobody has voted. One who does not vote cannot win, and a tie goes to `firstLeader`, then by roster. */
function bestEndorsed({ members, leader, settings }: Assembly): string | undefined {
  const voters = new Set(members.filter(({ endorsements }) => endorsements.length > 0).map(({ name }) => name));
  const preferred = members.find(({ rank }) => rank === settings.firstLeader)?.name;
  let [best, most] = [leader ?? undefined, Number.NEGATIVE_INFINITY];
  for (const { name, score } of meanEndorsements(members)) {
    const total = score + (name === leader ? INCUMBENCY : 0);
    if (voters.has(name) && (total > most || (total === most && name === preferred))) [best, most] = [name, total];
  }
  return best;
}
