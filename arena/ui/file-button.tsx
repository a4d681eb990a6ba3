import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface FileButtonProps {
  /** What kind of file it is, such as `Map file`. */
  readonly label: string;
  readonly endings: readonly string[];
  readonly kind?: string;
  readonly children: ComponentChildren;
  onPick(file: File): void;
}

/** A button that asks for a file. */
export function FileButton({ label, endings, kind, children, onPick }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    // Otherwise the same file could not be picked twice.
    currentTarget.value = '';
    if (file !== undefined) onPick(file);
  };
  return (
    <>
      <button type="button" class={kind} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input ref={picker} type="file" accept={endings.join()} aria-label={label} hidden onChange={onChange} />
    </>
  );
}
