import type { Institution } from '@tajir/contracts';
import { DEFAULT_BRAND_COLOUR, directionOf, inkOn } from '@tajir/domain';
import { translatorFor, type Translate } from '../../platform/translate';
import type { EmailWords } from './message-content';

const INK = '#1a1f36';
const FONTS = `-apple-system, 'Segoe UI', Roboto, Tahoma, Arial, sans-serif`;
const SMALL_PRINT = 'margin:16px 0 0;font-size:13px;color:#5b6478';

const escape = (text: string) =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const paragraphHtml = (text: string) =>
  `<p style="margin:0 0 14px">${escape(text).replace(/\r?\n/g, '<br>')}</p>`;

function buttonHtml({ label, url }: { label: string; url: string }, colour: string): string {
  return `<p style="margin:24px 0"><a href="${escape(url)}"
    style="display:inline-block;padding:11px 22px;border-radius:8px;font-weight:600;
    text-decoration:none;background:${colour};color:${inkOn(colour)}">${escape(label)}</a></p>`;
}

function bareLinkHtml(t: Translate, url: string): string {
  return `<p style="${SMALL_PRINT}">${escape(t('mail.linkFallback'))}</p>
    <p dir="ltr" style="${SMALL_PRINT};margin:0;text-align:left;word-break:break-all"><a
    href="${escape(url)}" style="color:inherit">${escape(url)}</a></p>`;
}

function logoHtml({ logoUrl }: Institution): string {
  if (!logoUrl) return '';
  return `<img src="${escape(logoUrl)}" alt="" height="32"
    style="height:32px;max-width:160px;object-fit:contain;vertical-align:middle">&ensp;`;
}

function supportHtml(t: Translate, phone: string): string {
  return `<br>${escape(t('mail.support'))} <span dir="ltr">${escape(phone)}</span>`;
}

/** Tables and inline styles, because mail programs drop style sheets and the root's `dir`. */
export function emailHtml(institution: Institution, words: EmailWords): string {
  const { language, subject, paragraphs, action, note } = words;
  const t = translatorFor(language);
  const direction = directionOf(language);
  const align = direction === 'rtl' ? 'right' : 'left';
  const colour = escape(institution.colour ?? DEFAULT_BRAND_COLOUR);
  const name = escape(institution.name);

  return `<!doctype html>
<html lang="${language}" dir="${direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(subject)}</title>
</head>
<body style="margin:0;padding:24px 12px;background:#f5f6f9">
<table role="presentation" dir="${direction}" align="center" width="100%" cellspacing="0"
  style="max-width:560px;font:15px/1.65 ${FONTS};color:${INK};text-align:${align}">
<tr><td style="padding:8px 28px 16px;font-size:17px;font-weight:700">${logoHtml(institution)}${name}</td></tr>
<tr><td style="padding:28px;background:#ffffff;border-top:4px solid ${colour};border-radius:8px">
  <h1 style="margin:0 0 16px;font-size:21px;line-height:1.35">${escape(subject)}</h1>
  ${paragraphs.map(paragraphHtml).join('\n')}
  ${action ? buttonHtml(action, colour) : ''}
  ${note ? `<p style="${SMALL_PRINT}">${escape(note)}</p>` : ''}
  ${action ? bareLinkHtml(t, action.url) : ''}
</td></tr>
<tr><td style="padding:0 28px"><p style="${SMALL_PRINT}">
  ${name}${institution.supportPhone ? supportHtml(t, institution.supportPhone) : ''}
</p></td></tr>
</table>
</body>
</html>`;
}
