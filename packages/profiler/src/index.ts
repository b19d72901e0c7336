export { compareProfiles, type Change, type Comparison } from "./command/compare.js";
export { profile, type ProfileOptions, type ProfileResult } from "./command/profile.js";
export { readProfile } from "./command/saved.js";
export type { Hotspot, Measurement, Profile } from "./command/types.js";
export type { MemoryTrend } from "./memory/trend.js";
export { watchMemory, type MemoryOptions, type MemoryReport } from "./memory/watch.js";
export { PerformanceMonitor, type MonitorOptions } from "./monitor/performance-monitor.js";
export type { Drift, Timing, Timings } from "./monitor/timings.js";
export { performanceReport, type PerformanceReport } from "./report.js";
