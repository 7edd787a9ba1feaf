export interface Progress {
  readonly activity: string;
  /** From 0 to 1, where the end is known. */
  readonly share?: number;
}

export type ReportProgress = (progress: Progress) => void;
