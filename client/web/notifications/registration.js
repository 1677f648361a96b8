// The page's side of the service worker, without which Android shows no notification.

import { root } from '../link/site.js';

/** Under no version's name, so that an upgrade replaces the worker and leaves no second one. */
const WORKER_URL = new URL('app/notifications/worker.js', root).href;

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let registering;

export const canNotify = () => 'Notification' in window && 'serviceWorker' in navigator;

async function register() {
  // The page's security policy lets only a trusted value name a script. This policy can name no other.
  const policy = /** @type {any} */ (window).trustedTypes?.createPolicy('worker', {
    createScriptURL: () => WORKER_URL,
  });
  const registration = await navigator.serviceWorker.register(policy?.createScriptURL('') ?? WORKER_URL);
  const { active, installing } = registration;
  if (!active && installing) await new Promise((resolve) => installing.addEventListener('statechange', resolve));
  return registration;
}

/** Rejects if the browser or the server does not let it start; the next call then tries again. */
export async function startWorker() {
  try {
    const { active, waiting } = await (registering ??= register());
    return active ?? waiting;
  } catch (error) {
    registering = undefined;
    throw error;
  }
}
