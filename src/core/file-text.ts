import { InputError } from './input-error.ts';

const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;

/** The text of a user's file, which must be UTF-8: anything else would be misread in silence, so it throws an `InputError`. */
export function textOfFile(bytes: Uint8Array, file: string): string {
  if (WORKBOOK.test(file))
    throw new InputError(`${file} is a workbook. Export its sheet as CSV UTF-8, and use that file.`);
  const cure = /\.(csv|tsv|txt)$/i.test(file) ? 'In your spreadsheet, save it as CSV UTF-8' : 'Save it as UTF-8';
  const refusal = new InputError(`${file} is not UTF-8 text. ${cure}.`);
  // UTF-16 can pass for UTF-8, but for its zero bytes.
  if (bytes.includes(0)) throw refusal;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw refusal;
  }
}
