export * from '../affect/index.ts';
export * from '../speech/index.ts';
