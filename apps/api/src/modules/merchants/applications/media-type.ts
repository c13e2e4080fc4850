import { DOCUMENT_MEDIA_TYPES, type DocumentMediaType } from '@tajir/contracts';

/** How each format opens, and the mark that shows it was not cut short. Some writers add a tail. */
const FORMATS: Record<DocumentMediaType, { start: string; end: string; extension: string }> = {
  'application/pdf': { start: '%PDF-', end: '%%EOF', extension: 'pdf' },
  'image/jpeg': { start: '\xff\xd8\xff', end: '\xff\xd9', extension: 'jpg' },
  'image/png': { start: '\x89PNG\r\n\x1a\n\0\0\0\rIHDR', end: 'IEND\xaeB`\x82', extension: 'png' },
};

/** By content alone: a file's name and declared type are only its sender's word. */
export function mediaTypeOf(content: Buffer): DocumentMediaType | undefined {
  return DOCUMENT_MEDIA_TYPES.find((mediaType) => {
    const { start, end } = FORMATS[mediaType];
    return content.toString('latin1', 0, start.length) === start && content.includes(end, 'latin1');
  });
}

export function extensionOf(mediaType: DocumentMediaType): string {
  return FORMATS[mediaType].extension;
}
