interface Line {
  working: number;
  waiting: (() => void)[];
}

/** Lets so many pieces of work run at once in this process, for each key. The rest wait in line. */
export function takingTurns(atOnce: number) {
  const lines = new Map<string, Line>();

  return async function inTurn<Result>(work: () => Promise<Result>, key = ''): Promise<Result> {
    const line = lines.get(key) ?? { working: 0, waiting: [] };
    lines.set(key, line);
    if (line.working < atOnce) line.working++;
    else await new Promise<void>((resolve) => line.waiting.push(resolve));

    try {
      return await work();
    } finally {
      const next = line.waiting.shift();
      if (next) next();
      else if (--line.working === 0) lines.delete(key);
    }
  };
}
