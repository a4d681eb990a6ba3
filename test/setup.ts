import fc from 'fast-check';

// A fixed seed makes a failing property repeat; FC_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 2012) });
