import type { FileReply } from '../../../platform/http/route';
import type { BillDocument } from '../../../platform/pdf/bill-document';
import { renderPdf } from '../../../platform/pdf/render-pdf';
import type { Services } from '../../../platform/services';

export interface NamedDocument {
  name: string;
  document: BillDocument;
}

export async function asPdfFile(
  { config }: Services,
  { name, document }: NamedDocument,
): Promise<FileReply> {
  const content = await renderPdf(config, document);
  return { fileName: `${name}.pdf`, contentType: 'application/pdf', content };
}
