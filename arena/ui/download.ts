import { fileStem } from './file-stem.ts';

/** Hands `content` to the browser to be saved. `stem` may be any text. */
export function download(stem: string, extension: string, content: string | Uint8Array): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  link.download = `${fileStem(stem)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
