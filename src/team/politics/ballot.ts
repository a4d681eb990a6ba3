import type { Mind } from '../../affect/mind.ts';
import type { Pad } from '../../affect/mood.ts';
import { clamp, hypot } from '../../core/maths.ts';
import { type Random, uniform } from '../../core/random.ts';
import { distanceBetween, type Situation } from '../../tactics/index.ts';
import { vigour } from '../feeling/happenings.ts';
import type { AffectiveSettings } from '../settings.ts';

/** The paper's three ways to move, in the order that settles ties. */
export const ENGAGEMENTS = Object.freeze(['defensive', 'opportunistic', 'tactical'] as const);

/** One of the paper's three ways to move. */
export type Engagement = (typeof ENGAGEMENTS)[number];

/** Whom to shoot at and how to move. `target` is null when no enemy is known. */
export interface Plan {
  readonly target: string | null;
  readonly engagement: Engagement;
}

/** How much a tank wants one enemy as the target. */
export interface TargetScore {
  readonly name: string;
  readonly score: number;
}

/** A tank's liking for each target and each engagement, usually from 0 to 1; or the weighted sums of many. */
export interface Ballot {
  readonly targets: readonly TargetScore[];
  readonly engagements: Readonly<Record<Engagement, number>>;
}

/** What a voter knows of one enemy. */
export interface Candidate {
  readonly esteem: number;
  readonly energy: number;
  /** Its distance, as a share of the field's diagonal. */
  readonly remoteness: number;
}

/** A number for each engagement. */
export function mapEngagements(scoreOf: (engagement: Engagement) => number): Record<Engagement, number> {
  return { defensive: scoreOf('defensive'), opportunistic: scoreOf('opportunistic'), tactical: scoreOf('tactical') };
}

/** The hostile go for a grudge, the submissive for the weak, and the aroused for whoever is near. */
export function scoreTarget({ pleasure, arousal, dominance }: Pad, enemy: Candidate): number {
  const grudgeWeight = 1 + Math.max(0, -pleasure) + Math.max(0, dominance);
  const weaknessWeight = 1 + Math.max(0, -dominance);
  const nearnessWeight = 1 + Math.max(0, arousal);
  const sum =
    (grudgeWeight * (1 - enemy.esteem)) / 2 +
    weaknessWeight * (1 - vigour(enemy.energy)) +
    nearnessWeight * (1 - Math.min(1, enemy.remoteness));
  return sum / (grudgeWeight + weaknessWeight + nearnessWeight);
}

/** The frightened and weak hide, the bold and fit attack, and the calm and careful keep to a route. */
export function scoreEngagements(
  mind: Mind,
  energy: number,
  mood: Pad = mind.mood,
  fear: number = mind.level('fear'),
): Record<Engagement, number> {
  const { pleasure, arousal, dominance } = mood;
  return {
    defensive: 0.25 * (1 - dominance) + 0.5 * Math.max(fear, 1 - vigour(energy)),
    opportunistic: 0.25 * (1 + dominance) + 0.25 * (1 + pleasure) * vigour(energy),
    tactical: 0.25 * (1 + mind.personality.conscientiousness) + 0.25 * (1 - arousal),
  };
}

/** The ballot of a tank that is thinking clearly. Its `scores` for the engagements are the paper's, unless given. */
export function honestBallot(
  mind: Mind,
  { self, enemies, field }: Situation,
  settings: AffectiveSettings,
  scores: Record<Engagement, number> = scoreEngagements(mind, self.energy),
): Ballot {
  const { mood } = mind;
  const diagonal = hypot(field.width, field.height);
  const targets = enemies.map((enemy) => {
    const { name, energy } = enemy;
    const remoteness = distanceBetween(self, enemy) / diagonal;
    return { name, score: scoreTarget(mood, { esteem: mind.value('esteem', name), energy, remoteness }) };
  });
  return {
    targets,
    engagements: {
      ...scores,
      opportunistic: scores.opportunistic + settings.attackBias,
      tactical: scores.tactical + settings.lapBias,
    },
  };
}

type Scale = readonly [low: number, high: number];

/** From 0 to 1, widened to hold a subclass's scores if they are on a scale of their own, such as ranks. */
function scaleOf(scores: readonly number[]): Scale {
  const finite = scores.filter(Number.isFinite);
  return [Math.min(0, ...finite), Math.max(1, ...finite)];
}

/**
 * The paper's "unwise decisions": each score is off by its own `noise * U(-0.5, 0.5)` of the scale, and then held
 * within it. The `biases` that settings add to the engagements do not widen the scale.
 */
export function blurBallot(
  { targets, engagements }: Ballot,
  noise: number,
  random: Random,
  biases: Partial<Record<Engagement, number>> = {},
): Ballot {
  // A subclass's ballot passes through here too, and its NaN must not spoil the whole count.
  const blurred = (score: number, [low, high]: Scale): number =>
    clamp(score + (high - low) * noise * uniform(random, -0.5, 0.5), low, high) || 0;
  const isStandard = ENGAGEMENTS.every((one) => {
    const bias = biases[one] ?? 0;
    return engagements[one] >= Math.min(0, bias) && engagements[one] <= 1 + Math.max(0, bias);
  });
  const ofTargets = scaleOf(targets.map(({ score }) => score));
  const ofEngagements = scaleOf(isStandard ? [] : ENGAGEMENTS.map((one) => engagements[one]));
  return {
    targets: targets.map(({ name, score }) => ({ name, score: blurred(score, ofTargets) })),
    engagements: mapEngagements((one) => blurred(engagements[one], ofEngagements)),
  };
}

/** A tank cannot know the enemy's roster, so names settle ties. The shorter goes first, which puts `#9` before `#10`. */
function precedes(name: string, other: string): boolean {
  return name.length === other.length ? name < other : name.length < other.length;
}

/** The target and the engagement with the highest scores. */
export function firstChoice({ targets, engagements }: Ballot): Plan {
  let best: TargetScore | undefined;
  for (const target of targets) {
    const wins =
      !best || target.score > best.score || (target.score === best.score && precedes(target.name, best.name));
    if (wins) best = target;
  }
  const engagement = ENGAGEMENTS.reduce((chosen, next) => (engagements[next] > engagements[chosen] ? next : chosen));
  return { target: best?.name ?? null, engagement };
}

/** Whether two plans agree on both target and engagement. */
export function isSamePlan(plan: Plan, other: Plan): boolean {
  return plan.target === other.target && plan.engagement === other.engagement;
}
