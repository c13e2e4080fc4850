interface Duration {
  days?: number;
  hours?: number;
  minutes?: number;
}

/** Elapsed time, not the calendar's: a day is 24 hours. */
export function later(from: Date, { days = 0, hours = 0, minutes = 0 }: Duration): Date {
  return new Date(from.getTime() + ((days * 24 + hours) * 60 + minutes) * 60_000);
}
