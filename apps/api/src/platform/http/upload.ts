import { MEGABYTE } from '@tajir/contracts';
import { withoutCardNumbers } from '@tajir/domain';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../refusal';

/** Room for the form's boundaries and fields beside the file. */
const FORM_OVERHEAD_BYTES = 64 * 1024;
const MAX_FILE_NAME_LENGTH = 200;

export interface UploadedFile {
  fileName: string;
  /** Throws a refusal once the file passes the limit or is cut off. */
  content: AsyncIterable<Buffer>;
}

/**
 * Streams the request's file to `store`, then checks the form's fields. It can therefore throw
 * after `store` has run, and the caller must undo what that did.
 */
export type ReceiveUpload<Fields> = <Stored>(
  maxBytes: number,
  store: (file: UploadedFile) => Promise<Stored>,
) => Promise<{ stored: Stored; fields: Fields }>;

const tooLarge = (maxBytes: number) =>
  new Refusal('FILE_TOO_LARGE', { values: { megabytes: maxBytes / MEGABYTE } });

/** How a form spells a quotation mark or a line end in a file's name. */
const FORM_ESCAPES = /%(?:22|0D|0A)/g;

/** A name is only ever shown, but a hidden mark could make `gpj.exe` read as `exe.jpg`. */
function nameToShow(given: string): string {
  const name = given.replace(FORM_ESCAPES, decodeURIComponent);
  const visible = withoutCardNumbers(name.replace(/[\p{Cc}\p{Cf}]/gu, ''));
  return Array.from(visible).slice(0, MAX_FILE_NAME_LENGTH).join('');
}

/** What goes wrong while reading a form is the sender's fault, not ours. */
async function* refusingBrokenForms<Item>(items: AsyncIterable<Item>) {
  try {
    yield* items;
  } catch {
    throw new Refusal('MALFORMED_REQUEST');
  }
}

async function* withinLimit(chunks: AsyncIterable<Buffer>, maxBytes: number) {
  let bytes = 0;
  for await (const chunk of refusingBrokenForms(chunks)) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw tooLarge(maxBytes);
    yield chunk;
  }
}

export function uploadReceiver<Fields>(
  request: FastifyRequest,
  parseFields: (fields: unknown) => Fields,
): ReceiveUpload<Fields> {
  return async <Stored>(maxBytes: number, store: (file: UploadedFile) => Promise<Stored>) => {
    if (!request.isMultipart()) throw new Refusal('FILE_REQUIRED');
    if (Number(request.headers['content-length']) > maxBytes + FORM_OVERHEAD_BYTES) {
      throw tooLarge(maxBytes);
    }

    const fields = new Map<string, unknown>();
    let file: { stored: Stored } | undefined;
    const limits = { fileSize: maxBytes + 1, fields: 20, fieldSize: 4096 };

    for await (const part of refusingBrokenForms(request.parts({ limits }))) {
      if (part.type === 'field') {
        // A form sends a field that was left blank as empty text.
        if (part.value !== '') fields.set(part.fieldname, part.value);
      } else if (part.fieldname === 'file' && !file) {
        const fileName = nameToShow(part.filename);
        file = { stored: await store({ fileName, content: withinLimit(part.file, maxBytes) }) };
      } else {
        throw new Refusal('FILE_REQUIRED');
      }
    }

    if (!file) throw new Refusal('FILE_REQUIRED');
    return { stored: file.stored, fields: parseFields(Object.fromEntries(fields)) };
  };
}
