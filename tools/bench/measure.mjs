import { readFileSync } from 'node:fs';

export async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values, percent) {
  const sorted = values.toSorted((first, second) => first - second);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1];
}

/**
 * The median milliseconds of each work, which is called with the round's number. They take turns,
 * so that whatever else the machine does weighs on all alike.
 */
export async function medianTimes(works, { rounds, warmUps = 0 }) {
  const times = works.map(() => []);
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const [index, work] of works.entries()) {
      times[index].push(await millisecondsOf(() => work(round)));
    }
  }
  return times.map((own) => percentile(own.slice(warmUps), 50));
}

/** The most memory that a living process has had resident, by Linux's own count. */
export function peakMegabytesOf(pid) {
  const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
  return Number(kilobytes) / 1024;
}
