import './setup.css';
import { useSignal } from '@preact/signals';
import { catalogue } from 'affect-arena';
import type { JSX } from 'preact';
import { drawSeed } from '../../src/core/seed.ts';
import { customEntrants, fight, fullSetup, setup, showError } from '../state.ts';
import { IconButton } from '../ui/icons.tsx';
import { teamColor } from '../ui/palette.ts';
import { deleteTeam, isTeamSaved, saveTeam, spelledOut, startTeam } from './built-teams.ts';
import { linkTo } from './link.ts';
import { option, readyOptions } from './options.tsx';
import { RulesPicker } from './rules-picker.tsx';
import { type Choice, MOST_CONTESTANTS, type Setup } from './setup.ts';
import { TeamBuilder } from './team-builder.tsx';

const SLIDERS = 'sliders';

function change(changes: Partial<Setup>): void {
  setup.value = { ...setup.value, ...changes };
}

/** Chooses who fights, where and for how long, and shares that as a link. */
export function SetupForm(): JSX.Element {
  const { contestants, seed } = setup.value;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    fight();
  };
  return (
    <form class="setup" onSubmit={onSubmit}>
      <div class="scroller">
        <h3>Contestants</h3>
        {[...contestants.entries()].map(([place, choice]) => (
          <Contestant key={place} place={place} choice={choice} />
        ))}
        <div class="line">
          <button
            type="button"
            disabled={contestants.length >= MOST_CONTESTANTS}
            onClick={() => change({ contestants: [...contestants, { bundled: 'Walls' }] })}
          >
            Add a contestant
          </button>
          <button
            type="button"
            disabled={contestants.length >= MOST_CONTESTANTS}
            onClick={() => change({ contestants: [...contestants, startTeam()] })}
          >
            Build a team
          </button>
        </div>
      </div>
      <RulesPicker />
      <div class="line">
        <NumberField label="Width" field="width" min={100} max={5000} />
        <NumberField label="Height" field="height" min={100} max={5000} />
        <NumberField label="Rounds" field="rounds" min={1} max={10_000_000} />
      </div>
      <div class="line">
        <label>
          Seed
          <input
            required
            maxLength={1000}
            value={seed}
            onInput={({ currentTarget }) => change({ seed: currentTarget.value })}
          />
        </label>
        <button type="button" onClick={() => fight({ seed: drawSeed() })}>
          New seed
        </button>
      </div>
      <Actions />
    </form>
  );
}

function Actions(): JSX.Element {
  const shared = useSignal<{ setup: Setup; link: string; isCopied: boolean } | null>(null);
  const share = async (): Promise<void> => {
    const offer = { setup: fullSetup.value, link: linkTo(fullSetup.value, location.href), isCopied: false };
    shared.value = offer;
    // Without a clipboard, as on a plain http host, the link is still there to be copied by hand.
    await navigator.clipboard?.writeText(offer.link).then(
      () => (shared.value = { ...offer, isCopied: true }),
      () => {},
    );
  };
  const offer = shared.value?.setup === fullSetup.value ? shared.value : null;
  return (
    <>
      <div class="line">
        <button type="submit" class="primary">
          Fight
        </button>
        <button type="button" onClick={() => share().catch(showError)}>
          {offer?.isCopied ? 'Link copied' : 'Share a link'}
        </button>
      </div>
      {offer !== null && (
        <input aria-label="Link" readOnly value={offer.link} onFocus={({ currentTarget }) => currentTarget.select()} />
      )}
    </>
  );
}

function NumberField({
  label,
  field,
  min,
  max,
}: {
  label: string;
  field: 'width' | 'height' | 'rounds';
  min: number;
  max: number;
}): JSX.Element {
  const value = setup.value[field];
  return (
    <label>
      {label}
      <input
        type="number"
        required
        disabled={field !== 'rounds' && setup.value.map !== undefined}
        min={min}
        max={max}
        value={Number.isNaN(value) ? '' : value}
        onInput={({ currentTarget }) => change({ [field]: currentTarget.valueAsNumber })}
      />
    </label>
  );
}

function Contestant({ place, choice }: { place: number; choice: Choice }): JSX.Element {
  const { contestants } = setup.value;
  const replace = (next: Choice): void => change({ contestants: contestants.with(place, next) });
  const team = spelledOut(choice);
  const id = 'built' in choice ? choice.built : undefined;
  return (
    <div class="contestant" style={{ '--team': teamColor(place) }}>
      <div class="line">
        <select
          aria-label={`Contestant ${place + 1}`}
          value={JSON.stringify(choice)}
          onChange={({ currentTarget: { value } }) => replace(value === SLIDERS ? startTeam() : JSON.parse(value))}
        >
          <optgroup label="Your own">
            <option value={SLIDERS}>A new team from sliders</option>
            {'personalities' in choice && option(choice, `${choice.name}, from the link`)}
            {customEntrants.value.map(({ id, name }) => option({ custom: id }, name))}
          </optgroup>
          {readyOptions()}
        </select>
        <IconButton
          icon="close"
          label={`Remove contestant ${place + 1}`}
          onClick={() => change({ contestants: contestants.toSpliced(place, 1) })}
        />
      </div>
      {'bundled' in choice && <p class="muted">{catalogue.find(({ name }) => name === choice.bundled)?.description}</p>}
      {'personalities' in team && <TeamBuilder team={team} onChange={(edited) => replace(saveTeam(edited, id))} />}
      {'personalities' in team && id !== undefined && <Keeping id={id} name={team.name} />}
    </div>
  );
}

function Keeping({ id, name }: { id: string; name: string }): JSX.Element {
  const confirmAndDelete = (): void => {
    if (!confirm(`Delete ${name} from this browser? This cannot be undone.`)) return;
    change({ contestants: setup.value.contestants.filter((choice) => !('built' in choice && choice.built === id)) });
    deleteTeam(id);
  };
  return (
    <div class="line keeping">
      {isTeamSaved(id) ? (
        <p class="muted">Saved in this browser</p>
      ) : (
        <p role="alert">Not saved: storage is full or off. Export it.</p>
      )}
      <button type="button" class="quiet" onClick={confirmAndDelete}>
        Delete team
      </button>
    </div>
  );
}
