/** The framing that launcher.c describes. */
const HEADER_BYTES = 8;

export function frame(kind: string, payload: Uint8Array): Uint8Array[] {
  return [new Uint8Array(new Uint32Array([kind.charCodeAt(0), payload.length]).buffer), payload];
}

/** Returns a function that takes a stream's chunks and calls `onFrame` for each whole frame. */
export function frameReader(onFrame: (kind: string, payload: Buffer) => void): (chunk: Buffer) => void {
  const words = new Uint32Array(HEADER_BYTES / 4);
  const header = Buffer.from(words.buffer);
  let target: Buffer = header;
  let filled = 0;
  return (chunk) => {
    for (let offset = 0; offset < chunk.length || filled === target.length;) {
      const copied = chunk.copy(target, filled, offset);
      offset += copied;
      filled += copied;
      if (filled < target.length) return;
      filled = 0;
      if (target === header) {
        target = Buffer.allocUnsafe(words[1]!);
      } else {
        onFrame(String.fromCharCode(words[0]!), target);
        target = header;
      }
    }
  };
}
