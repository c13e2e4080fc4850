// A scenario returns a list of figures: the lines of the report.

export const count = (number) => Math.round(number).toLocaleString('en');

function withUnit(value, unit) {
  if (unit !== 'ms') return `${count(value)} ${unit}`;
  if (value >= 1000) return `${(value / 1000).toFixed(1)} s`;
  return `${value.toFixed(value < 100 ? 1 : 0)} ms`;
}

const sideBySide = ({ work, measured, baseline, against, unit = 'ms' }) => ({
  work,
  measured: withUnit(measured, unit),
  baseline: `${withUnit(baseline, unit)}, ${against}`,
});

/** `{work, measured, baseline, against, unit}`, where `against` names the baseline. */
export function atMost(times, comparison) {
  const ratio = comparison.measured / comparison.baseline;
  return {
    ...sideBySide(comparison),
    ratio: `${ratio.toFixed(2)}×`,
    target: `at most ${Number(times.toFixed(2))}×`,
    isMet: ratio <= times,
  };
}

export const noTarget = (comparison) => ({
  ...atMost(Infinity, comparison),
  target: 'none',
  isMet: undefined,
});

export function fasterBy(times, comparison) {
  const ratio = comparison.baseline / comparison.measured;
  return {
    ...sideBySide(comparison),
    ratio: `${ratio.toFixed(1)}× as fast`,
    target: `at least ${times}×`,
    isMet: ratio >= times,
  };
}

/** A figure with a limit of its own, and no baseline. */
export const under = (limit, { work, measured, unit }) => ({
  work,
  measured: withUnit(measured, unit),
  target: `under ${withUnit(limit, unit)}`,
  isMet: measured < limit,
});

/** A count of things that must not happen. */
export const none = ({ work, measured }) => ({
  work,
  measured: count(measured),
  target: '0',
  isMet: measured === 0,
});
