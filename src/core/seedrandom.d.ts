// The package's main file loads all of its generators and Node's crypto; this one holds alea alone.
declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}
