/** The solution reads the whole input and ends. Then its output is checked. */
import { failureOf } from '../judge/failures.js';
import type { Protocol } from '../package.js';
import { protocolOf, type ProtocolParts } from './protocol-of.js';

export function batchProtocol(parts: ProtocolParts): Protocol {
  const protocol: Protocol = protocolOf(parts, async (runner, build, data, limits, args) => {
    const run = await runner.run(build, limits, data.input, args);
    return { message: '', ...(failureOf(run, build, limits) ?? (await protocol.check(data, run.output))), run };
  });
  return protocol;
}
