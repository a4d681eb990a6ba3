import './projector.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { TournamentListing } from '../../src/tournament/listing.ts';
import type { Tie } from '../../src/tournament/result.ts';
import { stageName } from '../../src/tournament/wording.ts';
import { standingsAt } from '../battle/standings.ts';
import { moment } from '../battle/watching.ts';
import { Field } from '../field/field.tsx';
import { PlaybackBar } from '../playback/playback-bar.tsx';
import { openRecording, playback, recording, showError } from '../state.ts';
import { teamColor } from '../ui/palette.ts';
import { fetchRecording } from './state.ts';

/** How long a battle's outcome stays before the next one starts. */
const PAUSE_MS = 5000;

const addressOf = (id: string): string => `#/tournament/projector/${id}`;

/** Opens the projector on the whole screen, at this battle or else at the first. */
export function project(id = ''): void {
  location.hash = addressOf(id);
  // The view fills the window even where the screen is refused.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

/** The bracket's battles stage by stage, or without a bracket all of them. */
function programmeOf({ result, battles }: TournamentListing): string[] {
  return result.bracket.length > 0 ? result.bracket.flatMap((tie) => tie.battles) : battles.map(({ id }) => id);
}

/** Plays one battle after another, with the field and the scores as large as they can be. */
export function Projector({ listing, id: wanted = '' }: { listing: TournamentListing; id?: string }): JSX.Element {
  const programme = programmeOf(listing);
  const place = Math.max(0, programme.indexOf(wanted));
  const [id = '', next] = programme.slice(place);
  const go = (to: string | undefined): void => void (to && location.replace(addressOf(to)));
  const isShown = useRecording(id, next);
  const isOver = isShown && playback.finished.value;
  useEffect(() => {
    const timer = isOver ? setTimeout(() => go(next), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isOver, next]);
  useEffect(() => () => void (document.fullscreenElement && document.exitFullscreen()), []);

  const { bracket } = listing.result;
  const tie = bracket.find(({ battles }) => battles.includes(id));
  const battles = tie?.battles ?? programme;
  return (
    <main class="projector">
      <header>
        {tie && <h2>{stageName(tie.stage, bracket)}</h2>}
        <p>
          {battles.length > 1 && `Battle ${battles.indexOf(id) + 1} of ${battles.length}`}
          {isShown && <Round />}
        </p>
      </header>
      {isShown && <Scores />}
      {isShown ? (
        <Field>{isOver && <Outcome id={id} tie={tie} isLast={next === undefined} />}</Field>
      ) : (
        <p class="empty">Loading…</p>
      )}
      <div class="controls">
        <PlaybackBar playback={playback} marks={recording.value?.marks ?? []} hasRounds>
          <button type="button" disabled={place === 0} onClick={() => go(programme[place - 1])}>
            Previous battle
          </button>
          <button type="button" disabled={next === undefined} onClick={() => go(next)}>
            Next battle
          </button>
          <button type="button" onClick={() => (location.hash = '#/tournament')}>
            Leave
          </button>
        </PlaybackBar>
      </div>
    </main>
  );
}

/** Puts a battle on show, and says whether it is there yet. The next is fetched meanwhile, so that the room never waits. */
function useRecording(id: string, next: string | undefined): boolean {
  const shown = useSignal<string | null>(null);
  const ahead = useRef<{ id: string; bytes: Promise<Uint8Array> } | null>(null);
  useEffect(() => {
    let isWanted = true;
    const show = (bytes: Uint8Array): void => {
      if (!isWanted) return;
      openRecording(bytes, `Battle ${id}`);
      playback.rewind();
      shown.value = id;
      ahead.current = next === undefined ? null : { id: next, bytes: fetchRecording(next) };
      // It is told of when that battle's turn comes.
      ahead.current?.bytes.catch(() => {});
    };
    (ahead.current?.id === id ? ahead.current.bytes : fetchRecording(id)).then(show).catch(showError);
    return () => {
      isWanted = false;
    };
  }, [id, next]);
  return shown.value === id;
}

function Round(): JSX.Element | null {
  const now = moment.value;
  return now && <span>{`Round ${now.frame.round} of ${now.recording.header.rounds}`}</span>;
}

/** In the order of the seats, so that no name jumps about. */
function Scores(): JSX.Element | null {
  if (moment.value === null) return null;
  const { tanks } = moment.value.recording.header;
  const sides = standingsAt(moment.value)
    .filter(({ contestant }) => tanks.some((tank) => tank.contestant === contestant && !tank.isSentry))
    .sort((a, b) => a.contestant - b.contestant);
  return (
    <ol class={sides.length > 2 ? 'many' : ''}>
      {sides.map(({ name, contestant, score }) => (
        <li key={contestant} style={{ color: teamColor(contestant) }}>
          <span>{name}</span>
          <b>{Math.round(score)}</b>
        </li>
      ))}
    </ol>
  );
}

function Outcome({ id, tie, isLast }: { id: string; tie: Tie | undefined; isLast: boolean }): JSX.Element {
  const [first, second] = recording.value?.result?.results ?? [];
  const ofBattle = first?.score === second?.score ? ['A tie'] : [first?.name, 'wins the battle'];
  const [name, feat] =
    tie?.battles.at(-1) === id ? [tie.winner, isLast ? 'wins the tournament' : 'goes through'] : ofBattle;
  return (
    <div class="banner" role="status" style={{ '--team': 'var(--accent)' }}>
      <b>{name}</b> {feat}
    </div>
  );
}
