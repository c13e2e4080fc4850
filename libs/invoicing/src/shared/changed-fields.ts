/** What an edit changed. Sending no more than that leaves alone what others changed meanwhile. */
export function changedFields<Fields extends object>(
  before: Fields,
  after: Fields,
): Partial<Fields> {
  const isChanged = (name: string) =>
    JSON.stringify(before[name as keyof Fields]) !== JSON.stringify(after[name as keyof Fields]);

  return Object.fromEntries(
    Object.entries(after).filter(([name]) => isChanged(name)),
  ) as Partial<Fields>;
}
