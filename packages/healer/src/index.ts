export { listCaptures, type CaptureSummary } from "./capture/list.js";
export { StateCapture, type Capture, type CaptureOptions } from "./capture/state-capture.js";
export { cleanup, type Cleanup } from "./cleanup.js";
export {
  checkHealth,
  diagnoseEnvironment,
  runDiagnostics,
  type DiagnoseOptions,
  type Diagnosis,
} from "./diagnose/diagnose.js";
export type { Finding } from "./diagnose/check.js";
export { AutoHealer, withHealing } from "./heal/auto-healer.js";
export { RecoveryStrategies, type Change } from "./heal/recovery-strategies.js";
export type { Action, Healing, HealerOptions } from "./heal/types.js";
export { shellLibrary } from "./shell.js";
export { simulate, type Simulation } from "./simulate.js";
