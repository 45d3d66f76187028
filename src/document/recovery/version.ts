/** Part of the cache keys. Raise it when a change here alters what is read. */
export const RECOVERY_VERSION = 6;
