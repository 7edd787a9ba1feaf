import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

const EVERY_ADDRESS = ['0.0.0.0', '::'];
/** Networks between the containers or virtual machines of one computer. */
const INNER_NETWORK = /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd)/;

export const isLoopback = (url: string): boolean => /^(127\.[\d.]+|localhost|\[::1\])$/.test(new URL(url).hostname);

/** A server that listens on one address of the network is reached from its own computer by that address. A proxy stands for anyone. */
export function isFromThisComputer({ socket, headers }: IncomingMessage): boolean {
  const { remoteAddress = '', localAddress } = socket;
  if (['forwarded', 'x-forwarded-for', 'x-real-ip'].some((name) => name in headers)) return false;
  return /^((::ffff:)?127\.[\d.]+|::1)$/.test(remoteAddress) || remoteAddress === localAddress;
}

/** Where a browser on the server's own computer finds it. */
export const coachUrl = (host: string, port: number): string => urlsOf(host, port, {})[0]!;

/** Where a browser finds a server that listens on `host`. The likeliest comes first. */
export function urlsOf(host: string, port: number, interfaces = networkInterfaces()): string[] {
  const outer = Object.entries(interfaces)
    .filter(([name]) => !INNER_NETWORK.test(name))
    .flatMap(([, addresses = []]) => addresses.filter(({ family, internal }) => family === 'IPv4' && !internal))
    .map(({ address }) => address);
  const hosts = !EVERY_ADDRESS.includes(host) ? [host] : outer.length > 0 ? outer : ['127.0.0.1'];
  return hosts.map((one) => `http://${isIPv6(one) ? `[${one}]` : one}:${port}`);
}
