import './referendum.css';
import { signal, useSignal } from '@preact/signals';
import type { Mark } from 'affect-arena';
import { type Ballot, ENGAGEMENTS, type Plan } from 'affect-arena/bot';
import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { firstChoice } from '../../src/team/politics/ballot.ts';
import { panel, playback, readSafely } from '../state.ts';
import { Crown, Icon, IconButton } from '../ui/icons.tsx';
import { layout } from '../ui/layout.ts';
import { percent } from '../ui/numbers.ts';
import { teamColor } from '../ui/palette.ts';
import { ElectionRow, openElection } from './election-row.tsx';
import { ANSWER_TURNS, MANOEUVRES, type Referendum, referendumAt } from './notes.ts';
import type { ShownFrame } from './watching.ts';

const MOST_SCORES_TOLD = 8;
const MOST_TALLIED = 3;

/** The name of the team whose votes the user asked for, if any. */
const followedTeam = signal('');

/** Opens a contestant's latest election, whichever team was followed. */
export function showElection(contestant: number): void {
  followedTeam.value = '';
  openElection.value = contestant;
  panel.value = 'vote';
}

/** The latest vote of any team, as the commentary tells it, unless the user follows one team. */
export function ReferendumCard({ recording, frame }: ShownFrame): JSX.Element | null {
  const { header, marks } = recording;
  const sideOf = ({ tank }: Mark): number => header.tanks[tank ?? -1]?.contestant ?? 0;
  const teamOf = (mark: Mark): string => header.contestants[sideOf(mark)] ?? '';
  const all = useMemo(() => marks.filter(({ kind }) => kind === 'vote'), [marks]);
  const teams = useMemo(() => [...new Set(all.map(teamOf))], [all]);
  const followed = teams.includes(followedTeam.value) ? followedTeam.value : '';
  const votes = followed === '' ? all : all.filter((vote) => teamOf(vote) === followed);
  const latest = votes.findLast(({ index }) => index <= frame.index && index >= frame.index - frame.turn);
  const isAnswered = latest !== undefined && latest.index + ANSWER_TURNS <= recording.end;
  // Teams may count in the same turn.
  const referendums = useMemo(
    () =>
      votes.flatMap((vote) => (vote.index === latest?.index && readSafely(() => referendumAt(recording, vote))) || []),
    [latest, isAnswered, followed],
  );
  const elections = useMemo(() => marks.filter(({ kind }) => kind === 'election'), [marks]);
  const held = elections.filter(({ index }) => index <= frame.index && index >= frame.index - frame.turn);
  const ofEachTeam = new Map(held.map((mark) => [teamOf(mark), mark]));
  const sitting = [...ofEachTeam].filter(([team]) => followed === '' || team === followed);
  if (all.length + elections.length === 0)
    return layout.value === 'wide' ? null : <p class="empty">No team in this battle has voted.</p>;
  const button = (icon: 'previous' | 'next', to: Mark | undefined): JSX.Element => (
    <IconButton
      icon={icon}
      label={`The ${icon} vote`}
      disabled={!to}
      onClick={() => to && playback.pauseAt(to.index)}
    />
  );
  return (
    <section class="card referendum" aria-label="Referendum">
      <header>
        <h3>Referendum</h3>
        {teams.length > 1 && (
          <select
            aria-label="Whose votes"
            value={followed}
            onChange={({ currentTarget }) => (followedTeam.value = currentTarget.value)}
          >
            <option value="">any team</option>
            {teams.map((team) => (
              <option key={team} value={team}>
                {team}
              </option>
            ))}
          </select>
        )}
        {button(
          'previous',
          votes.findLast(({ index }) => index < (latest?.index ?? frame.index)),
        )}
        {button(
          'next',
          votes.find(({ index }) => index > frame.index),
        )}
      </header>
      {sitting.map(([team, mark]) => (
        <ElectionRow key={team} recording={recording} mark={mark} />
      ))}
      {referendums
        .toSorted((a, b) => Number(b.overruled) - Number(a.overruled))
        .map((referendum) => (
          <Ballots key={referendum.team} referendum={referendum} />
        ))}
      {referendums.length === 0 && <p class="empty">No vote to show yet in this round.</p>}
    </section>
  );
}

function Ballots({ referendum }: { referendum: Referendum }): JSX.Element {
  const { team, contestant, turn, leader, votes, abstained, strays, accusers, winner, verdict, overruled } = referendum;
  const opened = useSignal<string | null>(null);
  return (
    <article style={{ '--team': teamColor(contestant) }}>
      <h4>
        {team} <small>turn {turn}</small> {overruled && <span class="chip overruled">overruled</span>}
      </h4>
      <dl>
        <dt>Count</dt>
        <dd class={overruled ? 'struck' : ''}>
          <PlanText plan={winner} />
        </dd>
        <dt class={overruled ? 'warning' : ''}>{overruled ? `${leader} says` : 'Verdict'}</dt>
        <dd>{overruled ? <PlanText plan={verdict} /> : 'as counted'}</dd>
        {accusers.length > 0 && (
          <>
            <dt class="warning">Found out by</dt>
            <dd>{accusers.join(', ')}</dd>
          </>
        )}
        <dt>Strayed</dt>
        <dd class={strays.length > 0 ? 'strayed' : ''}>{strays.join(', ') || 'nobody'}</dd>
        {abstained.length > 0 && (
          <>
            <dt>Abstained</dt>
            <dd>{abstained.join(', ')}</dd>
          </>
        )}
      </dl>
      <p class="ballot-row muted">
        <span>Voter</span>
        <span>Weight</span>
        <span>First choice</span>
      </p>
      {votes.map(({ voter, weight, ballot }) => (
        <div key={voter} class="ballot">
          <button
            type="button"
            class="row ballot-row"
            aria-expanded={voter === opened.value}
            onClick={() => (opened.value = voter === opened.value ? null : voter)}
          >
            <span class={strays.includes(voter) ? 'strayed' : ''}>
              {voter} {voter === leader && <Crown />}
            </span>
            <span class="weight" style={{ '--share': percent(weight / 2) }}>
              {weight === 0 ? 'none' : weight.toFixed(2)}
            </span>
            <PlanText plan={firstChoice(ballot)} />
          </button>
          {voter === opened.value && <Tally scores={ballot} mostTargets={MOST_SCORES_TOLD} />}
        </div>
      ))}
      <p class="muted total">All ballots, weighted</p>
      <Tally scores={referendum.count} mostTargets={MOST_TALLIED} />
    </article>
  );
}

function PlanText({ plan: { target, engagement } }: { plan: Plan }): JSX.Element {
  return (
    <span>
      {target ?? 'nobody'}, <span class={`plan ${engagement}`}>{MANOEUVRES[engagement]}</span>
    </span>
  );
}

/** The scores of the leading targets, and of each way to move. */
function Tally({ scores, mostTargets }: { scores: Ballot; mostTargets: number }): JSX.Element {
  const targets = scores.targets.toSorted((a, b) => b.score - a.score).slice(0, mostTargets);
  const rows = [
    ...targets.map(({ name, score }) => ({ kind: 'target' as const, name: `hunt ${name}`, score })),
    ...ENGAGEMENTS.map((kind) => ({ kind, name: MANOEUVRES[kind], score: scores.engagements[kind] })),
  ];
  const most = Math.max(...rows.map(({ score }) => score));
  return (
    <div class="tally">
      {rows.map(({ kind, name, score }) => (
        <Fragment key={name}>
          <span class={`who plan ${kind}`}>
            <Icon name={kind} /> {name}
          </span>
          <i class="meter" style={{ '--share': percent(score / most) }} />
          <span class="muted">{score.toFixed(2)}</span>
        </Fragment>
      ))}
    </div>
  );
}
