import type { Icon } from '@tabler/icons-react';
import type { PageRequest } from '@tajir/auth-session';
import type { Permission, Session, WorklistPage } from '@tajir/contracts';
import type { useFormat } from '@tajir/i18n';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';

export type SectionName =
  'applications' | 'requests' | 'merchantFiles' | 'feeds' | 'terminals' | 'volumes' | 'accounts';

/** One thing that needs attention, and the address where it is dealt with. */
export interface Task {
  id: string;
  to: string;
  title: string;
  details: ReactNode[];
  status: ReactNode;
}

export interface Reader {
  t: TFunction;
  format: ReturnType<typeof useFormat>;
  session: Session;
}

/** Tasks are put into words when drawn, so that they follow a change of language. */
export type TaskPage = WorklistPage<(reader: Reader) => Task>;

export interface Section {
  name: SectionName;
  icon: Icon;
  permission: Permission;
  load: (page: PageRequest, signal: AbortSignal) => Promise<TaskPage>;
}

interface SectionParts<Row> extends Omit<Section, 'load'> {
  load: (page: PageRequest, signal: AbortSignal) => Promise<WorklistPage<Row>>;
  toTask: (row: Row, reader: Reader) => Omit<Task, 'id'>;
}

export function defineSection<Row extends { id: string }>(parts: SectionParts<Row>): Section {
  const { load, toTask, ...section } = parts;
  return {
    ...section,
    async load(request, signal) {
      const page = await load(request, signal);
      const data = page.data.map((row) => (reader: Reader) => ({
        id: row.id,
        ...toTask(row, reader),
      }));
      return { ...page, data };
    },
  };
}
