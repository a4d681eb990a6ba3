import { counted } from '../../core/counted.ts';
import { ENGAGEMENTS, type Engagement } from '../politics/ballot.ts';
import type { Attachment, TankSummary, TeamSummary } from './summary.ts';

const MANOEUVRES: Readonly<Record<Engagement, string>> = Object.freeze({
  defensive: 'keep well away',
  opportunistic: 'close in',
  tactical: 'circle round',
});

/** A list names at most this many tanks. */
const MOST_NAMED = 5;

function times(count: number): string {
  return ['never', 'once', 'twice'][count] ?? `${count} times`;
}

function percent(part: number, whole: number): string {
  return `${Math.round((100 * part) / whole)}%`;
}

function listed(all: readonly string[]): string {
  const named = all.slice(0, MOST_NAMED - 1);
  const items = all.length > MOST_NAMED ? [...named, `${all.length - named.length} others`] : all;
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

function total(tanks: readonly TankSummary[], measure: (tank: TankSummary) => number): number {
  return tanks.reduce((sum, tank) => sum + measure(tank), 0);
}

/** The tanks whose `measure` is above 0, highest first. */
function ranked(tanks: readonly TankSummary[], measure: (tank: TankSummary) => number): TankSummary[] {
  return tanks.filter((tank) => measure(tank) > 0).sort((a, b) => measure(b) - measure(a));
}

/** Such as "Ann (twice) and Bob (once)". */
function tally(tanks: readonly TankSummary[], measure: (tank: TankSummary) => number): string {
  return listed(ranked(tanks, measure).map((tank) => `${tank.name} (${times(measure(tank))})`));
}

function leadership({ tanks }: TeamSummary): string | undefined {
  const [opener, ...others] = ranked(tanks, ({ opened }) => opened);
  if (opener === undefined) return undefined;
  const rest = others.map(({ name, opened }) => `${name} into ${opened}`);
  const opening = listed([`${opener.name} led the team into ${counted(opener.opened, 'round')}`, ...rest]);
  const heirs = tally(tanks, ({ succeeded }) => succeeded);
  if (heirs !== '') return `${opening}. A fallen leader's place went to ${heirs}.`;
  return others.length + total(tanks, ({ ousted }) => ousted) > 0
    ? `${opening}.`
    : `${opening}, and never had to hand over.`;
}

function elections({ tanks }: TeamSummary): string | undefined {
  const held = total(tanks, ({ elected }) => elected);
  return held === 0
    ? undefined
    : `In ${counted(held, 'election')} they chose ${tally(tanks, ({ elected }) => elected)}.`;
}

function signed(value: number): string {
  return `${value > 0 ? '+' : ''}${value.toFixed(2)}`;
}

function ousting({ tanks, ousting }: TeamSummary): string | undefined {
  if (ousting === null) return undefined;
  const { round, turn, cause, leader, winner, leaderScore, winnerScore, sunkBy } = ousting;
  const vote = cause === 'confidence' ? 'a vote of confidence' : "the round's first election";
  // An author's own rule may elect by something else.
  const isByScore = leaderScore !== null && winnerScore !== null && winnerScore > leaderScore;
  const scores = isByScore ? `, by ${signed(winnerScore)} to ${signed(leaderScore)}` : '';
  const why = sunkBy === null ? '' : ` What had most sunk ${leader}'s esteem was "${sunkBy}".`;
  const all =
    total(tanks, ({ ousted }) => ousted) > 1 ? ` In all they voted out ${tally(tanks, ({ ousted }) => ousted)}.` : '';
  return `In round ${round}, turn ${turn}, ${leader} lost ${vote}, and ${winner} took over${scores}.${why}${all}`;
}

function exposure({ tanks, exposure }: TeamSummary): string | undefined {
  if (exposure === null) return undefined;
  const { round, turn, leader, by } = exposure;
  const all =
    total(tanks, ({ caught }) => caught) > 1 ? ` In all they caught ${tally(tanks, ({ caught }) => caught)}.` : '';
  return `In round ${round}, turn ${turn}, ${by} counted the ballots again and caught ${leader} lying.${all}`;
}

function shunning({ shunning }: TeamSummary): string | undefined {
  if (shunning === null) return undefined;
  const { round, turn, by, who } = shunning;
  const all = shunning.times > 1 ? ` In all, mates shunned ${who} ${times(shunning.times)}.` : '';
  return `In round ${round}, turn ${turn}, ${by} stopped believing ${who}, and kept clear of it.${all}`;
}

/** The tank whose mates' esteem one cause raised most, and the one for which one sank it most. */
function reputations({ tanks }: TeamSummary): (string | undefined)[] {
  return (['raised', 'sank'] as const).map((way) => {
    const [tank] = ranked(tanks, ({ reputation }) => Math.abs(reputation[way]?.change ?? 0));
    const { cause, change } = tank?.reputation[way] ?? { cause: '', change: 0 };
    return tank && `What most ${way} a member's esteem was "${cause}", for ${tank.name} (${signed(change)} in all).`;
  });
}

function choices({ referendums, engagements, targets, tanks }: TeamSummary): string | undefined {
  const all = referendums || total(tanks, ({ decisions }) => decisions);
  if (all === 0) return undefined;
  const shares = ENGAGEMENTS.filter((engagement) => engagements[engagement] > 0)
    .sort((a, b) => engagements[b] - engagements[a])
    .map((engagement) => `to ${MANOEUVRES[engagement]} (${percent(engagements[engagement], all)})`);
  const alone = tanks.length === 1 ? 'Deciding alone, it' : 'Each deciding alone, they';
  const chooser = referendums > 0 ? `In ${counted(referendums, 'vote')} they` : alone;
  const favourite = targets[0] ? `; the favourite target was ${targets[0].name}` : '';
  return `${chooser} chose ${listed(shares)}${favourite}.`;
}

function overruling({ referendums, tanks }: TeamSummary): string | undefined {
  if (referendums === 0) return undefined;
  const schemers = tally(tanks, ({ overruled }) => overruled);
  return schemers === '' ? 'Every count was announced honestly.' : `The count was quietly overruled by ${schemers}.`;
}

function scandal({ overruling }: TeamSummary): string | undefined {
  if (overruling === null) return undefined;
  const { round, turn, leader, winner, verdict } = overruling;
  const [wanted, announced] =
    winner.target === verdict.target
      ? [`to ${MANOEUVRES[winner.engagement]}`, `to ${MANOEUVRES[verdict.engagement]}`]
      : [`to hunt ${winner.target ?? 'nobody'}`, `for ${verdict.target ?? 'nobody'}`];
  return `In round ${round}, turn ${turn}, they voted ${wanted}; ${leader} told them they had voted ${announced}.`;
}

function loyalty({ tanks }: TeamSummary): string | undefined {
  const heard = total(tanks, ({ verdicts }) => verdicts);
  if (heard === 0) return undefined;
  const [rebel] = ranked(tanks, ({ strayed }) => strayed);
  if (rebel === undefined) return 'Nobody strayed from the plan.';
  const kept = percent(heard - total(tanks, ({ strayed }) => strayed), heard);
  return `Mates kept to the plan ${kept} of the time; ${rebel.name} strayed most, from ${rebel.strayed} of ${counted(rebel.verdicts, 'verdict')}.`;
}

function panic({ tanks }: TeamSummary): string {
  const [worst, ...others] = ranked(tanks, ({ panics }) => panics);
  if (!worst?.firstPanic) return tanks.length === 1 ? 'It never panicked.' : 'Nobody panicked.';
  const { round, fears } = worst.firstPanic;
  const first = `${worst.panics > 1 ? 'first ' : ''}in round ${round}${fears === null ? '' : `, fleeing ${fears}`}`;
  const rest = others.length === 0 ? '' : ` So did ${tally(others, ({ panics }) => panics)}.`;
  return `${worst.name} panicked ${times(worst.panics)} (${counted(worst.panicTurns, 'turn')} in all), ${first}.${rest}`;
}

/** The tank whose attachment of this kind ran deepest. */
function deepest(
  tanks: readonly TankSummary[],
  kind: 'grudge' | 'resentment' | 'fondness',
  tell: (holder: string, other: string, detail: string) => string,
): string | undefined {
  const [holder] = ranked(tanks, (tank) => Math.abs(tank[kind]?.esteem ?? 0));
  if (holder === undefined) return undefined;
  const { name, esteem, round } = holder[kind] as Attachment;
  return tell(holder.name, name, `(esteem ${signed(esteem)} in round ${round})`);
}

function attachments({ tanks, referendums }: TeamSummary): (string | undefined)[] {
  const ignored = tally(tanks, ({ ignored }) => ignored);
  return [
    deepest(tanks, 'grudge', (holder, enemy, detail) => `${holder} came to resent ${enemy} most of all ${detail}.`),
    deepest(tanks, 'resentment', (holder, mate, detail) => `Within the team, ${holder} soured on ${mate} ${detail}.`),
    referendums > 0 && ignored !== '' ? `Out of favour, and ignored in the count: ${ignored}.` : undefined,
    deepest(tanks, 'fondness', (holder, mate, detail) => `The warmest regard was ${holder}'s for ${mate} ${detail}.`),
  ];
}

function radio({ quotations }: TeamSummary): string[] {
  return quotations.map(
    ({ round, speaker, to, text }) => `${speaker} to ${to}, on the radio in round ${round}: "${text}"`,
  );
}

function moods({ tanks }: TeamSummary): string | undefined {
  const octants = new Set(tanks.flatMap(({ mood }) => mood ?? []));
  const named = (octant: string): string[] => tanks.filter(({ mood }) => mood === octant).map(({ name }) => name);
  const groups = [...octants].map((octant) => `${listed(named(octant))} ${octant}`);
  return groups.length === 0 ? undefined : `The battle left ${groups.join('; ')}.`;
}

/** One contestant's story: a heading, then an indented line for each thing worth telling. */
export function narrate(team: TeamSummary): string[] {
  const politics = [
    leadership,
    elections,
    ousting,
    choices,
    overruling,
    scandal,
    exposure,
    shunning,
    loyalty,
    panic,
  ].map((tell) => tell(team));
  const lines = [...politics, ...attachments(team), ...reputations(team), ...radio(team), moods(team)].filter(
    (line) => line !== undefined,
  );
  // Names come from bots, and must not be able to drive a terminal.
  return [`The story of ${team.name}`, ...lines.map((line) => `  ${line}`)].map((line) =>
    line.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\ufffd'),
  );
}
