import type { FastifyRequest } from 'fastify';
import { isIP } from 'node:net';

/** Some proxies add the client's port, and a socket that takes both families writes IPv4 as IPv6. */
const DRESSED_ADDRESS = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/;
const IPV4_AS_IPV6 = /^::ffff:(?=[\d.]+$)/i;

function bareAddress(text = ''): string | undefined {
  const [, ipv6, ipv4] = DRESSED_ADDRESS.exec(text) ?? [];
  const address = (ipv6 ?? ipv4 ?? text).replace(IPV4_AS_IPV6, '');
  return isIP(address) ? address : undefined;
}

/** Who sent a request, as far as `TRUST_PROXY` lets that be believed. Always an IP address. */
export function clientAddress(request: FastifyRequest): string {
  // A socket forgets its peer once that has gone.
  return bareAddress(request.ip) ?? bareAddress(request.socket.remoteAddress) ?? '0.0.0.0';
}
