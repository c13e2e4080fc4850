import type { BulkField, BulkImportDetail, BulkPreview, BulkSettings } from '@tajir/contracts';

/** For the defaults whose choices only the screen knows, such as outlets, by field. */
export type DefaultChoices = Partial<Record<string, BulkField['choices']>>;

/** An import that still has a preview, as the wizard's parts share it. */
export interface Draft {
  record: BulkImportDetail;
  preview: BulkPreview;
  /** Ahead of the preview's while it is stale. */
  settings: BulkSettings;
  isStale: boolean;
  /** Absent once it has been submitted. */
  adjust?: (change: Partial<BulkSettings>) => void;
}
