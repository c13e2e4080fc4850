export const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;

/** Every text under its dotted key. */
export function flatten(texts: object, prefix = ''): [key: string, text: string][] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}
