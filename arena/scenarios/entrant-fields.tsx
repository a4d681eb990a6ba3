import { useSignal } from '@preact/signals';
import type { Personality } from 'affect-arena/affect';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { textOfFile } from '../../src/core/file-text.ts';
import { starter } from '../../src/formats/starters.ts';
import { type Competitor, checkedTraits, isTraits } from '../../src/scenarios/entrants.ts';
import type { EntrantParameter, EntrantsParameter } from '../../src/scenarios/parameters.ts';
import { download } from '../ui/download.ts';
import { IconButton } from '../ui/icons.tsx';
import { TraitSliders } from '../ui/trait-sliders.tsx';
import type { FieldProps } from './field-props.ts';
import { compileEntrant } from './strategy-files.ts';
import { parties } from './teams.ts';
import { inWords } from './words.ts';

const MAX_MEGABYTES = 4;
const SLIDERS = 'sliders';

const partyCalled = (label: string): Competitor | undefined => parties.value.flat().find(([one]) => one === label)?.[1];

function labelOf(entrant: Competitor): string {
  if ('file' in entrant) return entrant.file;
  return 'members' in entrant
    ? (parties.value.flat().find(([, party]) => party === entrant)?.[0] ?? entrant.name)
    : SLIDERS;
}

function PartyOptions(): JSX.Element {
  return (
    <>
      {parties.value.map((group) => (
        <optgroup key={group[0]?.[0]} label={group[0]?.[0]}>
          {group.map(([label]) => (
            <option key={label}>{label}</option>
          ))}
        </optgroup>
      ))}
    </>
  );
}

interface ScriptChooserProps {
  readonly label: string;
  readonly multiple?: boolean;
  /** Gets each file's name, with its entrant or why it has none. */
  onRead(files: readonly (readonly [name: string, read: Competitor | Error])[]): void;
}

function ScriptChooser({ label, multiple = false, onRead }: ScriptChooserProps): JSX.Element {
  const id = useId();
  const isCompiling = useSignal(false);
  const entrantIn = async (file: File): Promise<Competitor> => {
    if (file.size > MAX_MEGABYTES * 1e6)
      throw new Error(`${file.name} is over ${MAX_MEGABYTES} MB, which is the most.`);
    return compileEntrant(file.name, textOfFile(new Uint8Array(await file.arrayBuffer()), file.name));
  };
  const read = async (chooser: HTMLInputElement): Promise<void> => {
    const files = [...(chooser.files ?? [])];
    chooser.value = '';
    if (files.length === 0) return;
    isCompiling.value = true;
    onRead(
      await Promise.all(
        files.map(async (file) => [file.name, await entrantIn(file).catch((error: Error) => error)] as const),
      ),
    );
    isCompiling.value = false;
  };
  return (
    <div class="file wide">
      <input
        id={id}
        aria-label={label}
        type="file"
        accept=".ts,.js,.mts,.mjs"
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => read(currentTarget)}
      />
      <button
        type="button"
        class="link"
        onClick={() => download('MyStrategy', 'ts', starter('strategy', 'MyStrategy'))}
      >
        example strategy
      </button>
      <button
        type="button"
        disabled={isCompiling.value}
        title="A strategy or a team"
        onClick={() => document.getElementById(id)?.click()}
      >
        {isCompiling.value ? 'Compiling…' : multiple ? 'Add files' : 'Choose a file'}
      </button>
    </div>
  );
}

/** One side: sliders, a team, one of its members, or a file. */
export function EntrantField({
  name,
  parameter,
  value,
  isIdle,
  onChange,
  onError,
}: FieldProps<EntrantParameter>): JSX.Element {
  const id = useId();
  const entrant = value as Competitor;
  const label = labelOf(entrant);
  const sliders = checkedTraits(undefined, name, parameter.default);
  return (
    <fieldset class="parameter" aria-label={`${inWords(name)} side`} disabled={isIdle}>
      <label for={id}>{inWords(name)}</label>
      <select
        id={id}
        class="broad"
        value={label}
        onChange={({ currentTarget }) => onChange(partyCalled(currentTarget.value) ?? sliders)}
      >
        <option>{SLIDERS}</option>
        {label !== SLIDERS && partyCalled(label) === undefined && <option>{label}</option>}
        <PartyOptions />
      </select>
      <p class="muted">{parameter.about}</p>
      {isTraits(entrant) && (
        <div class="team-builder wide">
          <TraitSliders personality={entrant as Personality} onChange={onChange} />
        </div>
      )}
      <ScriptChooser
        label={`${inWords(name)} file`}
        onRead={(files) => {
          const read = files[0]?.[1];
          // An earlier file of the same name must not seem to be this one.
          onChange(read instanceof Error ? ('file' in entrant ? sliders : entrant) : read);
          if (read instanceof Error) onError(read);
        }}
      />
    </fieldset>
  );
}

/** A list of teams, members and files. */
export function EntrantsField({
  name,
  parameter,
  value,
  isIdle,
  onChange,
  onError,
}: FieldProps<EntrantsParameter>): JSX.Element {
  const id = useId();
  const entrants = (value ?? []) as readonly Competitor[];
  const change = (list: readonly Competitor[]): void => onChange(list.length === 0 ? undefined : list);
  return (
    <fieldset class="parameter" disabled={isIdle}>
      <label for={id}>{inWords(name)}</label>
      <select
        id={id}
        class="broad"
        onChange={({ currentTarget }) => {
          change([...entrants, partyCalled(currentTarget.value) as Competitor]);
          currentTarget.selectedIndex = 0;
        }}
      >
        <option hidden>add…</option>
        <PartyOptions />
      </select>
      <p class="muted">{parameter.about}</p>
      <ul class="entrants wide">
        {[...entrants.entries()].map(([place, entrant]) => (
          <li key={place}>
            <span class="clip">{labelOf(entrant)}</span>
            <IconButton
              icon="close"
              label={`Remove ${labelOf(entrant)}`}
              onClick={() => change(entrants.toSpliced(place, 1))}
            />
          </li>
        ))}
      </ul>
      <ScriptChooser
        label={`${inWords(name)} files`}
        multiple
        onRead={(files) => {
          // A file replaces its namesake. One that does not compile forfeits, as on the command line.
          const kept = entrants.filter((one) => !('file' in one && files.some(([file]) => file === one.file)));
          change([
            ...kept,
            ...files.map(([file, read]) => (read instanceof Error ? { file, flaw: read.message } : read)),
          ]);
          const flaws = files.flatMap(([, read]) => (read instanceof Error ? read.message : []));
          if (flaws.length > 0) onError(flaws.join('\n'));
        }}
      />
    </fieldset>
  );
}
