import type { TimeOfDay } from '@tajir/domain';

interface ShiftsTable {
  merchant_id: string;
  start_time: TimeOfDay;
  end_time: TimeOfDay;
  name: string;
}

export interface ShiftTables {
  shifts: ShiftsTable;
}
