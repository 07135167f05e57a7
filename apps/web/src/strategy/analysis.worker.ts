import { deriveFormula } from '@soft17/strategy';
import { expose } from 'comlink';
import { calculate } from './hand/calculate.ts';

const api = { formula: deriveFormula, calculate };

export type AnalysisApi = typeof api;

expose(api);
