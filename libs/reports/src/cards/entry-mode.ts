/** The first two digits of ISO 8583 field 22. A third says only whether the terminal takes a PIN. */
const ENTRY_MODES = {
  '00': 'unknown',
  '01': 'keyed',
  '02': 'stripe',
  '03': 'barCode',
  '05': 'chip',
  '07': 'contactless',
  '09': 'online',
  '10': 'storedCard',
  '79': 'keyedAfterChip',
  '80': 'stripeAfterChip',
  '81': 'online',
  '90': 'stripe',
  '91': 'contactlessStripe',
} as const;

type EntryMode = (typeof ENTRY_MODES)[keyof typeof ENTRY_MODES];

/** How the card was read. Networks vary, so a code may well be unknown. */
export function entryModeOf(code: string): EntryMode | undefined {
  if (!/^\d{1,4}$/.test(code)) return undefined;
  const modes: Partial<Record<string, EntryMode>> = ENTRY_MODES;
  // A spreadsheet turns 051 into 51.
  return modes[code.slice(0, 2)] ?? (code.length < 3 ? modes[`0${code.charAt(0)}`] : undefined);
}
