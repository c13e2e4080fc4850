const isCompound = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/**
 * Gives `next`, built from the parts of `previous` that are equal. Reading storage makes new
 * objects each time, which would otherwise restart every effect that depends on one.
 */
export function keepUnchanged<Value>(previous: unknown, next: Value): Value {
  if (JSON.stringify(previous) === JSON.stringify(next)) return previous as Value;
  if (!isCompound(previous) || !isCompound(next)) return next;

  const entries = Object.entries(next).map(
    ([key, value]) => [key, keepUnchanged(previous[key], value)] as const,
  );
  const shared = Array.isArray(next)
    ? entries.map(([, value]) => value)
    : Object.fromEntries(entries);
  return shared as Value;
}
