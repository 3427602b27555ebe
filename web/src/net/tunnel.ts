// A tunnel's address, which changes whenever the host's tunnel starts anew.

const HOST = /[a-z\d-]+\.trycloudflare\.com(?![\w-]|\.\w)/i;

export function isTunnelled(): boolean {
  return HOST.test(location.hostname);
}

/** From a link, or from a whole message with one in it. Never any other site, which would get the seat. */
export function tunnelAddressIn(text: string): string | null {
  const host = text.match(HOST)?.[0];
  return host ? `https://${host.toLowerCase()}/` : null;
}
