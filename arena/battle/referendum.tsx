import './referendum.css';
import type { Mark } from 'affect-arena';
import { type Ballot, ENGAGEMENTS, type Plan } from 'affect-arena/bot';
import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { firstChoice } from '../../src/team/politics/ballot.ts';
import { playback, readSafely } from '../state.ts';
import { Crown, Icon, IconButton } from '../ui/icons.tsx';
import { percent } from '../ui/numbers.ts';
import { ANSWER_TURNS, MANOEUVRES, type Referendum, referendumAt } from './notes.ts';
import { inspected, type ShownFrame } from './watching.ts';

const MOST_SCORES_TOLD = 8;
const MOST_TALLIED = 3;

/** The latest vote of the inspected tank's team, or of any team if that one never votes. */
export function ReferendumCard({ recording, frame }: ShownFrame): JSX.Element | null {
  const { header, marks } = recording;
  const team = header.tanks[inspected.value]?.contestant;
  const votes = useMemo(() => {
    const all = marks.filter(({ kind }) => kind === 'vote');
    const own = all.filter(({ tank }) => header.tanks[tank ?? -1]?.contestant === team);
    return own.length > 0 ? own : all;
  }, [header, marks, team]);
  const place = votes.findLastIndex(({ index }) => index <= frame.index);
  const latest = votes[place];
  const mark = latest !== undefined && latest.index >= frame.index - frame.turn ? latest : undefined;
  const isAnswered = mark !== undefined && mark.index + ANSWER_TURNS <= recording.end;
  const referendum = useMemo(
    () => mark && readSafely(() => referendumAt(recording, mark)),
    [recording, mark, isAnswered],
  );
  if (votes.length === 0) return null;
  const button = (icon: 'previous' | 'next', to: Mark | undefined): JSX.Element => (
    <IconButton
      icon={icon}
      label={`The ${icon} vote`}
      disabled={to === undefined}
      onClick={() => playback.step((to as Mark).index - playback.playhead.value)}
    />
  );
  return (
    <section class="card referendum" aria-label="Referendum">
      <h3>
        Referendum {referendum && <small>turn {referendum.turn}</small>}
        <span class="gap" />
        {button('previous', mark === undefined ? latest : votes[place - 1])}
        {button('next', votes[place + 1])}
      </h3>
      {referendum ? (
        <Ballots referendum={referendum} leader={header.tanks[referendum.leader]?.name} />
      ) : (
        <p class="empty">No vote to show yet in this round.</p>
      )}
    </section>
  );
}

function Ballots({ referendum, leader }: { referendum: Referendum; leader: string | undefined }): JSX.Element {
  const { votes, abstained, strays, winner, verdict, overruled } = referendum;
  return (
    <>
      <dl>
        <dt>Count</dt>
        <dd class={overruled ? 'struck' : ''}>
          <PlanText plan={winner} inFull />
        </dd>
        <dt class={overruled ? 'warning' : ''}>{overruled ? 'Overruled' : 'Verdict'}</dt>
        <dd>{overruled ? <PlanText plan={verdict} inFull /> : 'as counted'}</dd>
        <dt>Strayed</dt>
        <dd class={strays.length > 0 ? 'strayed' : ''}>{strays.join(', ') || 'nobody'}</dd>
        {abstained.length > 0 && (
          <>
            <dt>Abstained</dt>
            <dd>{abstained.join(', ')}</dd>
          </>
        )}
      </dl>
      <table>
        <thead>
          <tr>
            <th>Voter</th>
            <th>Weight</th>
            <th>First choice</th>
          </tr>
        </thead>
        <tbody>
          {votes.map(({ voter, weight, ballot }) => {
            const scores = [
              ...ballot.targets.toSorted((a, b) => b.score - a.score).slice(0, MOST_SCORES_TOLD),
              ...ENGAGEMENTS.map((engagement) => ({
                name: MANOEUVRES[engagement],
                score: ballot.engagements[engagement],
              })),
            ];
            return (
              <tr key={voter} title={scores.map(({ name, score }) => `${score.toFixed(2)}  ${name}`).join('\n')}>
                <td>
                  <span class={strays.includes(voter) ? 'who strayed' : 'who'}>
                    <span class="clip">{voter}</span>
                    {voter === leader && <Crown />}
                  </span>
                </td>
                <td class="weight" style={{ '--share': percent(weight / 2) }}>
                  {weight === 0 ? 'ignored' : weight.toFixed(2)}
                </td>
                <td>
                  <PlanText plan={firstChoice(ballot)} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Tally count={referendum.count} />
    </>
  );
}

function PlanText({ plan: { target, engagement }, inFull = false }: { plan: Plan; inFull?: boolean }): JSX.Element {
  return (
    <span class={`who plan ${engagement}`} title={inFull ? `${target ?? 'nobody'}, ${engagement}` : undefined}>
      <Icon name={engagement} />
      <span class="clip">
        {target ?? 'nobody'}
        {inFull && `, ${MANOEUVRES[engagement]}`}
      </span>
    </span>
  );
}

/** The weighted sums for the leading targets and for each way to move. */
function Tally({ count }: { count: Ballot }): JSX.Element {
  const targets = count.targets.toSorted((a, b) => b.score - a.score).slice(0, MOST_TALLIED);
  const rows = [
    ...targets.map(({ name, score }) => ({ kind: 'target' as const, name, score })),
    ...ENGAGEMENTS.map((kind) => ({ kind, name: MANOEUVRES[kind], score: count.engagements[kind] })),
  ];
  const most = Math.max(...rows.map(({ score }) => score));
  return (
    <div class="tally" title="The weighted count">
      {rows.map(({ kind, name, score }) => (
        <Fragment key={`${kind} ${name}`}>
          <span class={`who plan ${kind}`}>
            <Icon name={kind} />
            <span class="clip">{name}</span>
          </span>
          <i class="meter" style={{ '--share': percent(score / most) }} />
          <span class="muted">{score.toFixed(2)}</span>
        </Fragment>
      ))}
    </div>
  );
}
