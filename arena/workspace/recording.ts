import { openRecording } from '../state.ts';

/** Shows the recording that `affect-arena arena PATH` serves. */
export async function showRecording(): Promise<void> {
  const response = await fetch('./workspace');
  const name = decodeURIComponent(response.headers.get('Recording-Name') ?? '');
  openRecording(new Uint8Array(await response.arrayBuffer()), name);
}
