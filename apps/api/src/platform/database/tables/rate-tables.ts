export interface RateTables {
  rate_counters: { key: string; hits: number; resets_at: Date };
}
