/** How figures are written, in the terminal and on a page alike. */

export function formatTime(ms: number): string {
  return ms < 999.5 ? `${Math.max(1, Math.round(ms))} ms` : `${Number((ms / 1000).toPrecision(3))} s`;
}

export function formatMemory(kiB: number | null): string {
  return kiB === null ? '-' : `${Math.ceil(kiB / 1024)} MiB`;
}
