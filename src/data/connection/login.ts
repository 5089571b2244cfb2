import type { Credentials, CredentialsCallback } from '../protocol.js';

export const isSameLogin = (a: Credentials, b: Credentials | undefined): boolean =>
  !!b && a.username === b.username && a.password === b.password && a.token === b.token;

/** Gives nothing if the callback fails. What it threw is not shown, as that may hold a secret. */
export async function askForCredentials(
  callback: CredentialsCallback | undefined,
): Promise<Credentials | undefined> {
  try {
    return { ...(await callback?.()) };
  } catch {
    return undefined;
  }
}
