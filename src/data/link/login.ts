import type { Credentials, CredentialsCallback } from '../protocol.js';

const isSame = (a: Credentials, b: Credentials) =>
  a.username === b.username && a.password === b.password && a.token === b.token;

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

/** The credentials of the latest attempt to connect, and the callback that gave them. */
export interface Login {
  readonly callback: CredentialsCallback | undefined;
  readonly credentials: Credentials;
}

/**
 * The login that a newly set callback gives, if that is another than the one in use. Frameworks hand over
 * a new function with each render, which is no reason to drop the link.
 */
export async function changedLogin(
  callback: CredentialsCallback | undefined,
  inUse: () => Login | undefined,
): Promise<Login | undefined> {
  const credentials = await askForCredentials(callback);
  if (!credentials) return undefined;
  const before = inUse();
  if (!before) return { callback, credentials };
  if (isSame(credentials, before.credentials)) return undefined;
  const isSameCode = String(callback) === String(before.callback);
  if (!isSameCode || credentials.username !== before.credentials.username)
    return { callback, credentials };
  // One that makes a fresh token at each call differs from the one in use, even when nothing has changed.
  const again = await askForCredentials(callback);
  return again && isSame(again, credentials) ? { callback, credentials } : undefined;
}
