import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

/** Something that the search found, and the address that opens it. */
export interface Hit {
  to: string;
  icon: Icon;
  label: ReactNode;
  details?: ReactNode[];
  /** Shown at the end of the row. */
  aside?: ReactNode;
}

export interface HitGroup {
  title: string;
  hits: Hit[];
}
