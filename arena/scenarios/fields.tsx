import type { Personality } from 'affect-arena/affect';
import type { DataParameter } from 'affect-arena/scenarios';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { download } from '../ui/download.ts';
import { IconButton } from '../ui/icons.tsx';
import { takeTextFile } from '../ui/text-file.ts';
import { TraitSliders } from '../ui/trait-sliders.tsx';
import { EntrantField, EntrantsField } from './entrant-fields.tsx';
import type { FieldProps } from './field-props.ts';
import { teams } from './teams.ts';
import { inWords } from './words.ts';

const MAX_DATA_MEGABYTES = 16;
/** A field with no more than this between its bounds steps by fractions. */
const NARROW_RANGE = 5;

/** The control that suits a parameter, with its name and description. */
export function Field(props: FieldProps): JSX.Element {
  const { name, parameter, value, isIdle, onChange } = props;
  const id = useId();
  const about = <p class="muted">{parameter.about}</p>;
  if (parameter.kind === 'entrant') return <EntrantField {...props} parameter={parameter} />;
  if (parameter.kind === 'entrants') return <EntrantsField {...props} parameter={parameter} />;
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
          step={parameter.whole || parameter.max - parameter.min > NARROW_RANGE ? 1 : 0.05}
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
          value={teams.value.find(({ members }) => members === value)?.name ?? 'none'}
          onChange={({ currentTarget }) =>
            onChange(teams.value.find(({ name }) => name === currentTarget.value)?.members)
          }
        >
          <option>none</option>
          {teams.value.map(({ name }) => (
            <option key={name}>{name}</option>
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
        onChange={({ currentTarget }) =>
          read(currentTarget).catch((error: unknown) => {
            // An earlier file of the same name must not seem to be this one.
            onChange(undefined);
            onError(error);
          })
        }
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
