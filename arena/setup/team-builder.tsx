import { useSignal } from '@preact/signals';
import { baselineMood, moodOctant } from 'affect-arena/affect';
import type { JSX } from 'preact';
import { fullSetup } from '../model/current-setup.ts';
import { ownEntrants } from '../model/entrants.ts';
import { showError } from '../state.ts';
import { download } from '../ui/download.ts';
import { MOOD_COLORS } from '../ui/palette.ts';
import { TraitSliders } from '../ui/trait-sliders.tsx';
import { checkSetup } from './check.ts';
import { commandFor, teamStem } from './command.ts';
import { firstLeaderOf, MOST_MEMBERS, type SliderTeam } from './setup.ts';
import { teamSource, withRecruit } from './slider-team.ts';

function exportTeam(team: SliderTeam): void {
  try {
    // The file, or the command in it, would be refused too, but later.
    checkSetup(fullSetup.value);
    const command = commandFor(fullSetup.value, ownEntrants.value);
    download(teamStem(team, fullSetup.value.contestants), 'ts', teamSource(team, command));
  } catch (error) {
    showError(error);
  }
}

/** Casts a team with five sliders for each member. */
export function TeamBuilder({ team, onChange }: { team: SliderTeam; onChange(team: SliderTeam): void }): JSX.Element {
  const chosen = useSignal(0);
  const { personalities } = team;
  const place = Math.min(chosen.value, personalities.length - 1);
  const member = personalities[place] as SliderTeam['personalities'][number];
  const edit = (changes: Partial<typeof member>): void =>
    onChange({ ...team, personalities: personalities.with(place, { ...member, ...changes }) });
  const recruit = (): void => {
    chosen.value = personalities.length;
    onChange(withRecruit(team));
  };
  const mood = moodOctant(baselineMood(member.personality));
  return (
    <div class="team-builder">
      <div class="line">
        <input
          aria-label="Team name"
          required
          maxLength={100}
          value={team.name}
          onInput={({ currentTarget }) => onChange({ ...team, name: currentTarget.value })}
        />
        <button type="button" title="A file that the command line plays" onClick={() => exportTeam(team)}>
          Export .ts
        </button>
      </div>
      <div class="members">
        {[...personalities.entries()].map(([index, { name, personality }]) => (
          <button
            key={index}
            type="button"
            class="clip"
            aria-pressed={index === place}
            style={{ '--mood': MOOD_COLORS[moodOctant(baselineMood(personality))] }}
            onClick={() => (chosen.value = index)}
          >
            {name || '?'}
          </button>
        ))}
        <button
          type="button"
          aria-label="Add a member"
          disabled={personalities.length >= MOST_MEMBERS}
          onClick={recruit}
        >
          +
        </button>
      </div>
      <div class="line">
        <input
          aria-label="Member name"
          required
          maxLength={100}
          value={member.name}
          onInput={({ currentTarget }) => edit({ name: currentTarget.value })}
        />
        <button
          type="button"
          class="quiet"
          disabled={personalities.length === 1}
          onClick={() => onChange({ ...team, personalities: personalities.toSpliced(place, 1) })}
        >
          Remove
        </button>
      </div>
      <TraitSliders personality={member.personality} onChange={(personality) => edit({ personality })} />
      <p class="muted">
        At rest it is <b style={{ color: MOOD_COLORS[mood] }}>{mood}</b>.
        {place === firstLeaderOf(team) && ' It leads the voting at first.'}
      </p>
    </div>
  );
}
