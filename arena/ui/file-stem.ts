/** Any text as the name of a file, without its ending. */
export function fileStem(text: string): string {
  const words = text.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-/, '');
  return words.slice(0, 80).replace(/-$/, '') || 'untitled';
}
