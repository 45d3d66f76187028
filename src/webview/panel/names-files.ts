import { createContext } from 'preact';

/** Whether the lease is read with later files, so that each citation must say which one it means. */
export const NamesFiles = createContext(false);
