/** How a module tells those above it, which it may not import, that something has happened. */
export interface Event<Payload> {
  /** Runs every handler in turn. The payload carries the transaction, so they share its fate. */
  emit(payload: Payload): Promise<void>;
  /** Adding the same handler again changes nothing. */
  on(handler: (payload: Payload) => Promise<void>): void;
}

export function defineEvent<Payload>(): Event<Payload> {
  const handlers = new Set<(payload: Payload) => Promise<void>>();
  return {
    async emit(payload) {
      for (const handler of handlers) await handler(payload);
    },
    on: (handler) => void handlers.add(handler),
  };
}
