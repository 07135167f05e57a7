import { deriveIndices } from '@soft17/strategy';
import { expose } from 'comlink';

const api = { deriveIndices };

export type IndicesApi = typeof api;

expose(api);
