export * from './affect/index.ts';
