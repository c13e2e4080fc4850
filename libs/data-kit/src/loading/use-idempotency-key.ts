import { useState } from 'react';

/** Not `crypto.randomUUID`, which plain HTTP does not have. */
function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** One key for each request that a form sends, so that sending it again cannot do it twice. */
export function useIdempotencyKey() {
  const [keys] = useState(() => new Map<string, string>());

  return {
    /** The same request, any JSON value, gets the same key. Leave a password out of it. */
    keyFor: (request: unknown): string => {
      const text = JSON.stringify(request);
      const key = keys.get(text) ?? randomKey();
      keys.set(text, key);
      return key;
    },
    /** Once the outcome is known, the same request again is a new one. */
    renew: () => keys.clear(),
  };
}
