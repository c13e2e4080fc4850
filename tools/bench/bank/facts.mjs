// What every generated bank has in common, whatever its number of rows.

export const INSTITUTION = 'BANK';
export const TIME_ZONE = 'Asia/Baghdad';
export const PASSWORD = 'Bench#2026pass';
export const ADMIN = 'admin@bank.example';

export const MERCHANTS = 200;
export const merchantCode = (number) => `M${String(number).padStart(4, '0')}`;
export const ownerOf = (code) => `owner@${code.toLowerCase()}.example`;

/** The first merchant. The others have one to three outlets, with two terminals each. */
export const CHAIN = { code: merchantCode(1), outlets: 12, terminalsPerOutlet: 4, share: 0.3 };

export const HISTORY = { from: '2024-12-01', to: '2025-12-31' };
export const YEAR = { from: '2025-01-01', to: '2025-12-31' };
export const MONTH = { from: '2025-10-01', to: '2025-10-31' };
