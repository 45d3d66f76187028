import { userInfo } from 'node:os';

/** The name that stands on a person's work where they have given none. */
export function accountName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no entry in the system's list.
    return 'Unnamed reviewer';
  }
}
