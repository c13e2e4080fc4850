export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  jsonBodyBytes: MEGABYTE,
  feedBytes: 1024 * MEGABYTE,
  embeddedFeedBytes: 50 * MEGABYTE,
  defaultPageRows: 50,
  pageRows: 500,
  pdfRows: 10_000,
  dateRangeYears: 5,
} as const;
