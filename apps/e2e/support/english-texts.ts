import type { Page } from '@playwright/test';
import { textsOf } from './words';

/** Written in Latin letters in every language: currencies, formats, brands and the trade's terms. */
const LATIN_TERMS = new Set(
  `IQD USD EUR KWD JOD AED SAR GBP CSV TSV TXT XLSX XLS PDF PNG JPG JPEG JSON
   QR IBAN SWIFT RRN MDR POS SKU IP Excel Chrome Linux Visa Mastercard Amex American Express
   Google Microsoft Authenticator Tajir English Ctrl`.split(/\s+/),
);

const anyOf = (patterns: string) => new RegExp(`^(${patterns.split(/\s+/).join('|')})$`, 'i');

/** Fields of the API that hold what people typed, or what a bank's file said. */
const DATA_FIELD = anyOf(
  `.*name .*email .*by organisation city address device timeZone code sku product model reference
   description about title subject body message text .*note reason.*
   cardType responseMessage postingStatus column headers? samples words cell example`,
);

/** An address, a file's name, an IBAN in groups, or a code with a digit in it. */
const IDENTIFIER =
  /\S+@\S+|https?:\S+|[\w-]+\.[a-z]{3,7}\b|[A-Z]{2}\d\d( [A-Z\d]{1,4})+|[\w-]*\d[\w-]*/g;

const latinWordsOf = (text: string) => text.replace(IDENTIFIER, '').match(/[A-Za-z]{2,}/g) ?? [];

function leavesOf(value: unknown, field = ''): [field: string, text: string][] {
  if (typeof value === 'string') return [[field, value]];
  if (Array.isArray(value)) return value.flatMap((each) => leavesOf(each, field));
  return Object.entries(value ?? {}).flatMap(([key, each]) => leavesOf(each, key));
}

/** All that is read or heard, but for what is marked as code or as being in another language. */
function textsOnScreen() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    if (!element.checkVisibility() || element.closest('code, textarea, body [lang]')) continue;
    // An IBAN is set in groups, and only the whole of it can be told from a word.
    const isolate = element.closest('bdi');
    if (isolate) texts.push(isolate.textContent);
    else for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt']) {
      texts.push(element.getAttribute(name) ?? '');
    }
    // A select shows its choice as the value of an input.
    if (element.matches('input[aria-haspopup]')) texts.push((element as HTMLInputElement).value);
  }
  return [...new Set(texts.map((text) => text.trim()))];
}

/** Learns the data from the API's answers. Gives the step that lists the English on screen. */
export function watchForEnglish(page: Page) {
  const englishTexts = new Set(textsOf('en').map(([, text]) => text));
  const dataTexts = new Set<string>();
  const dataWords = new Set<string>();
  const readings = [];
  function learn(answer: unknown) {
    for (const [field, text] of leavesOf(answer)) {
      if (!DATA_FIELD.test(field)) continue;
      dataTexts.add(text);
      for (const word of latinWordsOf(text)) dataWords.add(word);
    }
  }
  // What was fetched for one language excuses nothing in the next.
  page.on('request', (request) => {
    if (!request.isNavigationRequest() || request.frame().parentFrame()) return;
    dataTexts.clear();
    dataWords.clear();
  });
  page.on('response', (response) => {
    // A refusal and a legal text are not data: they must be in the reader's language.
    if (!response.ok() || !/\/api\/(?!legal)|config\.json/.test(response.url())) return;
    // Some answers are files, or have no body.
    readings.push(response.json().then(learn, () => undefined));
  });

  function isEnglish(text: string) {
    const words = latinWordsOf(text).filter((word) => !LATIN_TERMS.has(word));
    if (words.length === 0 || dataTexts.has(text)) return false;
    return englishTexts.has(text) || words.some((word) => !dataWords.has(word));
  }

  return async function englishOnScreen() {
    await Promise.all(readings);
    return (await page.evaluate(textsOnScreen)).filter(isEnglish);
  };
}
