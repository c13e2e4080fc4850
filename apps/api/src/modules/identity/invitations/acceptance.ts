import type { Language } from '@tajir/domain';

/** An invitation's token, and what its holder chose. */
export interface Acceptance {
  token: string;
  firstName: string;
  lastName: string;
  password: string;
  language: Language;
}
