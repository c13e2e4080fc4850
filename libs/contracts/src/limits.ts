export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  jsonBodyBytes: MEGABYTE,
  documentBytes: 2 * MEGABYTE,
  feedBytes: 1024 * MEGABYTE,
  embeddedFeedBytes: 50 * MEGABYTE,
  workbookBytes: 25 * MEGABYTE,
  unpackedWorkbookBytes: 250 * MEGABYTE,
  /** A file of links, products, customers or merchants. */
  bulkFileBytes: 10 * MEGABYTE,
  bulkRows: 5000,
  /** Of one user. A further one replaces the oldest. */
  bulkDrafts: 20,
  /** One for each outlet. */
  bulkMerchantRows: 20_000,
  defaultPageRows: 50,
  pageRows: 500,
  pdfRows: 10_000,
  /** Of one user on one server, which has five connections for everyone's exports. */
  downloadsAtOnce: 3,
  dateRangeYears: 5,
} as const;

export const ACCOUNT_RULES = {
  loginAttempts: 3,
  lockMinutes: 30,
  codeAttempts: 3,
  codeMinutes: 10,
  /** Verification and reset emails, and as many texts, until a day has passed since the last. */
  emailAttempts: 5,
  resendAfterSeconds: 60,
  verificationLinkHours: 24,
  resetLinkMinutes: 30,
  invitationDays: 7,
  /** Days without activity until an account freezes, and as many again until it is dormant. */
  inactivityDays: 90,
} as const;

export const INSTITUTION_RULES = {
  holidays: 1000,
  /** A logo travels inside sessions, emails and PDFs, so the back office scales it down first. */
  logoBytes: MEGABYTE / 8,
  logoPixels: 1024,
} as const;

export const APPLICATION_RULES = {
  answerBusinessDays: 3,
  shareholders: 20,
  /** Files of one kind, or of one shareholder's ID. */
  documentsPerKind: 10,
  documents: 40,
  outlets: 200,
} as const;

export const REQUEST_RULES = {
  messageLength: 2000,
  /** It travels as a field of an upload, which holds 4,096 bytes. */
  ibanMessageLength: 1000,
  quantity: 500,
} as const;

export const INVOICING_RULES = {
  productImages: 5,
  /** A merchant's uploads that no product has yet. A further one replaces the oldest. */
  unsavedImages: 100,
  stock: 1_000_000_000,
  orderLines: 200,
  mergedOrders: 20,
  linksPerCall: 1000,
  /** Characters of JSON, for the fields that a caller adds to a link. */
  furtherLength: 2000,
  /** How long a link or an order can be paid, unless it says otherwise. */
  linkDays: 7,
  orderDays: 30,
  /** The furthest that an expiry, a start or a cancellation can lie ahead. */
  daysAhead: 5 * 366,
  frequencyDays: 366,
  instalments: 120,
  /** Instalments and reminders go at this hour, in the institution's zone. */
  sendingHour: 9,
  resendsPerHour: 5,
  /** The bank pays for each. Those that a schedule sends are not counted. */
  textsPerDay: 10_000,
} as const;

/** Calls a minute to one endpoint from one address. Mobile networks put many people behind one. */
export const RATE_LIMITS = {
  sending: 30,
  guessing: 120,
  signingIn: 300,
  selling: 600,
  reading: 1200,
  /** For any other download or upload, and counted by user. */
  files: 300,
} as const;
