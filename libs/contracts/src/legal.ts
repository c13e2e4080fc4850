import { LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code, Instant, text } from './fields';

export const LEGAL_DOCUMENTS = ['terms', 'privacy'] as const;
export type LegalDocument = (typeof LEGAL_DOCUMENTS)[number];

const MAX_LEGAL_TEXT_LENGTH = 100_000;

const Params = v.object({ document: v.picklist(LEGAL_DOCUMENTS), language: v.picklist(LANGUAGES) });
export type LegalTextKey = v.InferOutput<typeof Params>;

export const LegalWording = v.object({ text: v.pipe(text(MAX_LEGAL_TEXT_LENGTH), v.nonEmpty()) });

export const LegalText = v.object({
  /** Plain text. A line that starts with `# ` is a heading, and one with `- ` an item of a list. */
  text: v.string(),
  /** When the institution last replaced it; null while the default stands. */
  updatedAt: v.nullable(Instant),
  institution: v.object({ name: v.string(), timeZone: v.string() }),
});
export type LegalText = v.InferOutput<typeof LegalText>;

const legalCall = {
  base: 'general',
  path: '/legal/{document}/{language}',
  params: Params,
} as const;

export const legalEndpoints = {
  getLegalText: defineEndpoint({
    ...legalCall,
    summary: "Read an institution's terms or privacy policy",
    method: 'GET',
    permission: 'public',
    /** Without `fiCode`: the server's `FI_CODE`, or else its oldest institution. */
    query: v.object({ fiCode: v.optional(Code) }),
    response: LegalText,
  }),

  replaceLegalText: defineEndpoint({
    ...legalCall,
    summary: "Publish the institution's own terms or privacy policy in one language",
    method: 'PUT',
    permission: 'legal:manage',
    body: LegalWording,
    response: LegalText,
  }),

  restoreLegalText: defineEndpoint({
    ...legalCall,
    summary: 'Go back to the default terms or privacy policy in one language',
    method: 'DELETE',
    permission: 'legal:manage',
    response: LegalText,
  }),
};
