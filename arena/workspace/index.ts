import { openRecording } from '../state.ts';

/** Shows what `affect-arena arena PATH` serves: a recording, or a folder of bots. */
export default async function openWorkspace(): Promise<void> {
  const meta = document.querySelector<HTMLMetaElement>('meta[name="workspace"]');
  if (meta?.content === 'folder') return (await import('./folder-panel.tsx')).showFolder();
  const response = await fetch('./workspace');
  openRecording(
    new Uint8Array(await response.arrayBuffer()),
    decodeURIComponent(response.headers.get('Recording-Name') ?? ''),
  );
}
