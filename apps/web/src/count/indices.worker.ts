import { indexSkills } from '@soft17/coach';
import { deriveIndices } from '@soft17/strategy';
import { expose } from 'comlink';

const api = { deriveIndices, indexSkills };

export type IndicesApi = typeof api;

expose(api);
