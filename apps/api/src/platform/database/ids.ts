/** Check an ID from a request first: one of the wrong shape would make the database throw. */
export function isUuid(id: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(id);
}

export function isSerialId(id: string): boolean {
  return /^\d{1,18}$/.test(id);
}

export function idsOf(records: readonly { id: string }[]): string[] {
  return records.map(({ id }) => id);
}
