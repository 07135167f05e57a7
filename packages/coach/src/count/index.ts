export * from './advice.ts';
export * from './values.ts';
