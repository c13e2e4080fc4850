type Marks = Record<string, RegExp>;

// The first match counts: most browsers also claim to be Chrome and Safari, and Android to be Linux.
const BROWSERS: Marks = {
  Edge: /Edg(e|A|iOS)?\//,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser\//,
  Firefox: /(Firefox|FxiOS)\//,
  Chrome: /(Chrome|CriOS)\//,
  Safari: /Safari\//,
};

const SYSTEMS: Marks = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  macOS: /Macintosh/,
  Linux: /Linux/,
};

const nameIn = (text: string, marks: Marks) =>
  Object.entries(marks).find(([, mark]) => mark.test(text))?.[0];

/** Enough for people to recognise a device of their own. Never a basis for a decision. */
export function readUserAgent(userAgent: string) {
  return {
    browser: nameIn(userAgent, BROWSERS),
    system: nameIn(userAgent, SYSTEMS),
    isPhone: userAgent.includes('Mobile'),
  };
}
