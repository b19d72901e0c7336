/** A proposal's patch, or one of its alternatives, and the workspace folder to run dbg in. */
export interface Target {
  folder: string;
  id: string;
  alternative?: number;
}
