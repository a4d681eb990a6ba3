import { useSignal } from '@preact/signals';
import { checkRecordingSize } from 'affect-arena';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { openRecording, playback, recording, showError } from '../state.ts';
import { download } from '../ui/download.ts';

async function openFile(file: File | undefined): Promise<void> {
  if (file === undefined) return;
  checkRecordingSize(file.size, file.name);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read. Choose a .replay file.`);
  });
  openRecording(new Uint8Array(bytes), file.name);
}

/** Opens and saves recordings. */
export function FileButtons(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const whole = playback.complete.value ? recording.value : null;
  const onPick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    openFile(currentTarget.files?.[0]).catch(showError);
    // Otherwise the same file could not be picked twice.
    currentTarget.value = '';
  };
  return (
    <>
      <button
        type="button"
        class="quiet"
        title="Open a .replay file, or drop one on the page"
        onClick={() => picker.current?.click()}
      >
        Open replay
      </button>
      <input ref={picker} type="file" accept=".replay" aria-label="Recording" hidden onChange={onPick} />
      <button
        type="button"
        class="quiet"
        disabled={whole === null}
        onClick={() => whole && download(whole.header.contestants.join(' '), 'replay', whole.toBytes())}
      >
        Save replay
      </button>
    </>
  );
}

/** Opens a recording that is dropped anywhere on the page. */
export function DropZone(): JSX.Element | null {
  const isOver = useSignal(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      isOver.value = event.type === 'dragover';
      if (event.type === 'drop') openFile(event.dataTransfer.files[0]).catch(showError);
    };
    // Capturing, since the editor would paste a dropped file as text.
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [isOver]);
  return isOver.value ? <div class="drop-zone">Drop a .replay file to watch it</div> : null;
}
