import { catalogue } from 'affect-arena';
import type { Personality } from 'affect-arena/affect';
import type { Character, DataParameter, Parameter } from 'affect-arena/scenarios';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { distinctNames } from '../../src/core/distinct-names.ts';
import { download } from '../ui/download.ts';
import { IconButton } from '../ui/icons.tsx';
import { takeTextFile } from '../ui/text-file.ts';
import { TraitSliders } from '../ui/trait-sliders.tsx';
import { inWords } from './words.ts';

/** One parameter in a form. `value` is of the parameter's kind, but not checked yet. */
interface FieldProps<Kind = Parameter> {
  readonly name: string;
  readonly parameter: Kind;
  readonly value: unknown;
  /** Of the file that the value was read from. */
  readonly fileName: string | undefined;
  onChange(value: unknown, fileName?: string): void;
  onError(error: unknown): void;
}

const MAX_DATA_MEGABYTES = 16;

/** The bundled teams whose members have personalities. */
const CASTS = new Map(
  catalogue.flatMap(({ name, entrant }): [string, Character[]][] => {
    const members = typeof entrant === 'function' ? [] : entrant.members;
    if (!members.some(({ personality }) => Object.values(personality).some((trait) => trait !== 0))) return [];
    const names = distinctNames(members.map((member) => member.name ?? member.bot.name));
    return [[name, members.map(({ personality }, place) => ({ name: names[place] as string, personality }))]];
  }),
);

/** The control that suits a parameter, with its name and description. */
export function Field(props: FieldProps & { isIdle: boolean }): JSX.Element {
  const { name, parameter, value, isIdle, onChange } = props;
  const id = useId();
  const about = <p class="muted">{parameter.about}</p>;
  if (parameter.kind === 'personality') {
    return (
      <fieldset class="team-builder" disabled={isIdle}>
        <legend>{inWords(name)}</legend>
        {about}
        <TraitSliders personality={value as Personality} onChange={onChange} />
      </fieldset>
    );
  }
  return (
    <fieldset class="parameter" disabled={isIdle}>
      <label for={id}>{inWords(name)}</label>
      <Control {...props} id={id} />
      {about}
    </fieldset>
  );
}

function Control(props: FieldProps & { id: string }): JSX.Element | null {
  const { id, parameter, value, onChange } = props;
  switch (parameter.kind) {
    case 'number':
      return (
        <input
          id={id}
          type="number"
          min={parameter.min}
          max={parameter.max}
          step={parameter.whole ? 1 : 'any'}
          title={`${parameter.min} to ${parameter.max}`}
          defaultValue={Number.isNaN(value) ? '' : String(value)}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        />
      );
    case 'choice':
      return (
        <select id={id} value={value as string} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
          {parameter.options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      );
    case 'switch':
      return (
        <input
          id={id}
          type="checkbox"
          checked={value === true}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
      );
    case 'cast':
      return (
        <select
          id={id}
          value={[...CASTS].find(([, cast]) => cast === value)?.[0] ?? 'none'}
          onChange={({ currentTarget }) => onChange(CASTS.get(currentTarget.value))}
        >
          <option>none</option>
          {[...CASTS.keys()].map((team) => (
            <option key={team}>{team}</option>
          ))}
        </select>
      );
    case 'data':
      return <DataControl {...props} parameter={parameter} />;
    default:
      return null;
  }
}

function DataControl(props: FieldProps<DataParameter> & { id: string }): JSX.Element {
  const { id, name, parameter, value, fileName, onChange, onError } = props;
  const { endings, example } = parameter;
  const read = async (chooser: HTMLInputElement): Promise<void> => {
    const file = await takeTextFile(chooser, MAX_DATA_MEGABYTES);
    if (file === null) return;
    onChange(parameter.check(parameter.parse(file.text, file.name), file.name), file.name);
  };
  return (
    <div class="file">
      <input
        id={id}
        type="file"
        accept={endings.join()}
        hidden
        onChange={({ currentTarget }) => read(currentTarget).catch(onError)}
      />
      {value === undefined && example !== undefined && (
        <button
          type="button"
          class="link"
          aria-label={`Download an example of ${name}`}
          onClick={() => download(name, endings[0]?.slice(1) ?? 'txt', example())}
        >
          example
        </button>
      )}
      <button type="button" class="clip" title={endings.join(' ')} onClick={() => document.getElementById(id)?.click()}>
        {value === undefined ? 'Choose a file' : fileName}
      </button>
      {value !== undefined && <IconButton icon="close" label={`Remove ${name}`} onClick={() => onChange(undefined)} />}
    </div>
  );
}
