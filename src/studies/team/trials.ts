import { sum } from '../../core/statistics.ts';
import { ENGAGEMENTS } from '../../team/politics/ballot.ts';
import { check, type Judged, margin } from '../judge.ts';
import { type Measured, measure } from '../measure.ts';
import { type Arm, share, type Team, type Trial } from './measures.ts';

type Situation = Pick<Arm, 'opponent' | 'map'>;

/** A team beside a control that lacks one thing. Both play `battles` in each of the situations. */
export interface Comparison {
  readonly name: string;
  readonly team: Team;
  readonly control: Team;
  readonly lacks: string;
  readonly situations: readonly Situation[];
  readonly battles: number;
  /** The gain that we hoped for, in points of share. */
  readonly aim?: number;
}

/** A comparison's battles, paired by place. */
export interface Outcome extends Comparison {
  readonly own: readonly Trial[];
  readonly controls: readonly Trial[];
}

const FLAGSHIP: Team = { team: 'AffectiveTeam' };
/** It has `FrozenTeam`'s constants, since those were tuned without emotions. */
const EMOTIONLESS: Team = { team: 'FrozenTeam', values: { mood: true, esteem: true } };

const OPEN: Situation = { opponent: { team: 'Skirmishers' } };
const ACE: Situation = { opponent: { team: 'AceTeam' } };
const SHIFTING: Situation = { opponent: { team: 'Shifters' } };
const COVER: readonly Situation[] = ['pillars', 'bunkers'].map((map) => ({ ...OPEN, map }));
const EVERYWHERE = [OPEN, ACE, SHIFTING, ...COVER];

const without = (team: string, values: Team['values']) => ({ team: { team }, control: { team, values } });

// biome-ignore format: one row a line reads as a table
export const COMPARISONS: readonly Comparison[] = [
  { name: 'Trial bad-leader', ...without('BadLeaderTeam', { politics: 'appointed' }), lacks: 'elections', situations: [OPEN], battles: 110, aim: 5 },
  { name: 'Trial turncoat', ...without('TurncoatTeam', { esteem: false }), lacks: 'esteem', situations: [OPEN], battles: 84, aim: 5 },
  { name: 'Trial ace', team: FLAGSHIP, control: EMOTIONLESS, lacks: 'emotions', situations: [ACE], battles: 80, aim: 3 },
  { name: 'Trial shifting', ...without('AffectiveTeam', { mood: false }), lacks: 'mood', situations: [SHIFTING], battles: 40, aim: 3 },
  { name: 'Trial cover', team: FLAGSHIP, control: EMOTIONLESS, lacks: 'emotions', situations: COVER, battles: 64, aim: 3 },
  { name: 'Trial even', team: FLAGSHIP, control: { team: 'FrozenTeam' }, lacks: 'any affect', situations: [OPEN], battles: 110, aim: 0 },
  { name: 'The vote', ...without('AffectiveTeam', { voting: false }), lacks: 'a vote', situations: EVERYWHERE, battles: 24 },
  { name: 'The vote', team: FLAGSHIP, control: { team: 'DiceTeam' }, lacks: 'a choice of play', situations: EVERYWHERE, battles: 30 },
];

/** The team's arms, and then the control's. A quick run has two battles a side, in the first situation alone. */
export function armsOfComparison({ team, control, situations, battles }: Comparison, quick: boolean): Arm[] {
  const places = quick ? situations.slice(0, 1) : situations;
  return [team, control].flatMap((side) =>
    places.map((place) => ({ ...side, ...place, battles: quick ? 2 : battles })),
  );
}

export const gainOf = ({ own, controls }: Outcome): Measured => measure(share, own, controls);

/** A gain holds if all its interval is above 0. Where the aim is only to do no harm, the gain must not be under 0. */
export function judgedGain(outcome: Outcome): Judged {
  const { name, lacks, aim, own, controls } = outcome;
  const gain = gainOf(outcome);
  const [rule, holds] = aim === 0 ? ['0 or better', gain.value >= 0] : ['over 0', gain.value > gain.interval];
  const shares = `${share(own).toFixed(1)} less ${share(controls).toFixed(1)}`;
  const band = `${margin(gain)}; ${rule}${aim ? `; aim ${aim}` : ''}; ${shares}`;
  return check(`${name}: share, less that without ${lacks}`, '-', gain.value, band, holds);
}

/** A vote that always has one answer is not worth holding. */
export function judgedVariety(trials: readonly Trial[]): Judged {
  const wins = ENGAGEMENTS.map((play) => sum(trials.map(({ plays }) => plays.filter((one) => one === play).length)));
  const percents = wins.map((count) => (100 * count) / sum(wins));
  const most = Math.max(...percents);
  const each = ENGAGEMENTS.map((play, place) => `${play} ${percents[place]?.toFixed(0)}`).join(', ');
  return check('The vote: verdicts for the commonest play, %', '-', most, `at most 80; ${each}`, most <= 80);
}
