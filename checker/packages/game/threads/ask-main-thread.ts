/** A game's code is synchronous, and only the main thread runs programs. So a worker thread blocks until it has the reply. */
import { MessageChannel, parentPort, receiveMessageOnPort, type MessagePort } from 'node:worker_threads';

export interface MainThreadRequest {
  readonly input: string;
  readonly port: MessagePort;
  readonly hasReply: Int32Array;
}

type Reply = { readonly output: string } | { readonly failure: string };

/** The reference program's output for an input. */
export function askMainThread(callId: number, input: string): string {
  const { port1: ours, port2: port } = new MessageChannel();
  const request: MainThreadRequest = { input, port, hasReply: new Int32Array(new SharedArrayBuffer(4)) };
  parentPort!.postMessage({ callId, request }, [port]);
  Atomics.wait(request.hasReply, 0, 0);
  const reply = receiveMessageOnPort(ours)!.message as Reply;
  ours.close();
  if ('failure' in reply) throw new Error(reply.failure);
  return reply.output;
}

export async function replyTo(
  { input, port, hasReply }: MainThreadRequest,
  run: (input: string) => Promise<string>,
): Promise<void> {
  const reply: Reply = await run(input).then(
    (output) => ({ output }),
    (error: Error) => ({ failure: error.message }),
  );
  port.postMessage(reply);
  Atomics.store(hasReply, 0, 1);
  Atomics.notify(hasReply, 0);
}
