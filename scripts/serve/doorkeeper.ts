/** Who is asking. A script sends its code each time, and a browser has a cookie. */
import { createHash } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Denial } from '../../checker/contest/admission.js';
import { codeKey } from '../../checker/contest/codes.js';

const COOKIE = 'grundy-session';
const WRONG_CODES_A_MINUTE = 10;

/** Made from the code, so it outlives a restart and ends when the code is taken back. Looking it up tells nothing by its time. */
const sessionOf = (code: string): string => createHash('sha256').update(codeKey(code)).digest('base64url');

export class Doorkeeper {
  private readonly names: ReadonlyMap<string, string>;
  private readonly countWrongCode: ReturnType<FastifyInstance['createRateLimit']>;

  constructor(app: FastifyInstance, codes: ReadonlyMap<string, string>) {
    this.names = new Map([...codes].map(([name, code]) => [sessionOf(code), name]));
    this.countWrongCode = app.createRateLimit({ max: WRONG_CODES_A_MINUTE, timeWindow: 60_000 });
  }

  /** A right code always works, so nobody can lock out the others who share their address. */
  async ownerOf(code: string, request: FastifyRequest): Promise<string> {
    const name = this.names.get(sessionOf(code));
    if (name !== undefined) return name;
    const count = await this.countWrongCode(request);
    if (!count.isAllowed && count.isExceeded)
      throw new Denial('too-many', 'Too many wrong codes came from this computer. Ask the coach for your code.');
    throw new Denial('unknown-code', 'This code is wrong. Check it, and try again.');
  }

  bearer(request: FastifyRequest): Promise<string> {
    const code = /^Bearer +(.+)/i.exec(request.headers.authorization ?? '')?.[1];
    if (code === undefined)
      throw new Denial('unknown-code', 'Send your code in the header "Authorization: Bearer CODE".');
    return this.ownerOf(code, request);
  }

  signedIn(request: FastifyRequest): string | undefined {
    return this.names.get(request.cookies[COOKIE] ?? '');
  }

  async signIn(code: string, request: FastifyRequest, reply: FastifyReply): Promise<string> {
    const name = await this.ownerOf(code, request);
    reply.setCookie(COOKIE, sessionOf(code), { path: '/', httpOnly: true, sameSite: 'lax' });
    return name;
  }

  signOut(reply: FastifyReply): void {
    reply.clearCookie(COOKIE, { path: '/' });
  }
}

/** A browser names the site of every form and script that sends something. A port counts, unlike for cookies. */
export function requireOwnSite({ method, headers: { origin, host } }: FastifyRequest): void {
  if (method === 'GET' || method === 'HEAD' || origin === undefined) return;
  if (!URL.canParse(origin) || new URL(origin).host !== host)
    throw new Denial('closed', 'Another web site sent this, so the judge did not take it.');
}
