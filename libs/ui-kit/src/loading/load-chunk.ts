const CHUNK_TIMEOUT_MS = 120_000;

/** A part of the app that could not be fetched, even after a reload where one might have helped. */
export class ChunkError extends Error {
  override readonly name = 'ChunkError';
  readonly id: string;
  readonly isCss: boolean;

  constructor(id: string, cause: unknown) {
    super(`Chunk "${id}" did not load.`, { cause });
    this.id = id;
    // Vite's wording is the only sign of which kind of file was missing.
    this.isCss = cause instanceof Error && cause.message.startsWith('Unable to preload CSS');
  }
}

function withTimeout<Module>(loading: Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Timed out.')), CHUNK_TIMEOUT_MS);
    void loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Reloading with no server to answer would swap the app for the browser's error page. */
export async function canReload(): Promise<boolean> {
  if (!navigator.onLine) return false;
  const probe = fetch(location.pathname, { method: 'HEAD', cache: 'no-store' });
  return withTimeout(probe).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** Answers whether the mark changed. Without storage it never does, so no reload can loop. */
function markReloaded(id: string, isReloaded: boolean): boolean {
  const key = `tajir-reloaded-for:${id}`;
  try {
    const wasReloaded = sessionStorage.getItem(key) !== null;
    if (isReloaded) sessionStorage.setItem(key, 'true');
    else sessionStorage.removeItem(key);
    return wasReloaded !== isReloaded;
  } catch {
    return false;
  }
}

/**
 * Imports a part of the app. A release removes the files that open tabs still point to, so a
 * failure reloads the page, once, at the same address.
 */
export async function loadChunk<Module>(id: string, load: () => Promise<Module>): Promise<Module> {
  try {
    const module = await withTimeout(load());
    markReloaded(id, false);
    return module;
  } catch (cause) {
    if (!(await canReload()) || !markReloaded(id, true)) throw new ChunkError(id, cause);
    location.reload();
    // Never settles: the placeholder stays until the new page takes over.
    return new Promise(() => {});
  }
}
