import { isDeepStrictEqual } from 'node:util';

/** The fields that a change alters, as an entry's `details`. Nothing, if it alters none. */
export function changesBetween<Fields extends object>(
  before: Fields,
  change: NoInfer<Partial<Fields>>,
  among: readonly NoInfer<keyof Fields>[] = Object.keys(before) as (keyof Fields)[],
) {
  const altered = among.filter(
    (name) => change[name] !== undefined && !isDeepStrictEqual(before[name], change[name]),
  );
  const valuesIn = (fields: Partial<Fields>) =>
    Object.fromEntries(altered.map((name) => [name, fields[name]])) as Partial<Fields>;

  return altered.length > 0 ? { before: valuesIn(before), after: valuesIn(change) } : undefined;
}
