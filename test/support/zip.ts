import { zipSync } from 'fflate';

/** A zip of `files`, which are texts or bytes. A name that ends in `/` is a folder. */
export function zipOf(files) {
  const bytesOf = (content) => new Uint8Array(Buffer.from(content));
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, one]) => [name, bytesOf(one)]))));
}

/** Has `change` rewrite each entry of a zip's directory, as another program or a forger would have written it. */
export function withEntries(zip, change) {
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 46)) change(zip.subarray(at));
  return zip;
}

export const moodle = (name, id, file = '') => `${name}_${id}_assignsubmission_file/${file}`;
