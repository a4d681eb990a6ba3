import { effect, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { FILE_KINDS, openFile, REPLAY_FILE } from '../open-file.ts';
import { route } from '../route.ts';
import { isHurried, isWaiting, playback, recording } from '../state.ts';
import { download } from '../ui/download.ts';
import { FileButton } from '../ui/file-button.tsx';
import { Icon } from '../ui/icons.tsx';

// A replay ends with the result, so to save one is to hurry its battle to the end.
effect(() => {
  if (!isHurried.value || isWaiting.value || !playback.complete.value || recording.value === null) return;
  isHurried.value = false;
  download(recording.value.header.contestants.join(' '), 'replay', recording.value.toBytes());
});

/** Opens and saves recordings. */
export function FileButtons(): JSX.Element {
  return (
    <>
      <FileButton label="Recording" kind="quiet tool" {...REPLAY_FILE} onPick={(file) => openFile(file, REPLAY_FILE)}>
        <Icon name="open" /> <span>Open replay</span>
      </FileButton>
      <button
        type="button"
        class="quiet tool"
        disabled={recording.value === null && !isWaiting.value}
        onClick={() => (isHurried.value = true)}
      >
        <Icon name="save" /> <span>Save replay</span>
      </button>
    </>
  );
}

/** Opens the files that are dropped anywhere on any page, and shows the battle's page. */
export function DropZone(): JSX.Element | null {
  const isOver = useSignal(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = async (event: DragEvent): Promise<void> => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      isOver.value = event.type === 'dragover';
      for (const file of event.type === 'drop' ? [...event.dataTransfer.files] : []) {
        if (!(await openFile(file))) return;
        if ((route.value[0] ?? 'battle') !== 'battle') location.hash = '#/battle';
      }
    };
    // Capturing, since the editor would paste a dropped file as text.
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [isOver]);
  if (!isOver.value) return null;
  return (
    <div class="drop-zone">
      {FILE_KINDS.map(({ about }) => (
        <p key={about}>Drop {about}</p>
      ))}
    </div>
  );
}
