import { Invalid } from '../../core/convert.js';

/** Resolves a URL against the page, and gives it the scheme that a protocol needs. */
export function toAddress(url: string, scheme: 'ws' | 'http'): URL | Invalid {
  const base = globalThis.document?.baseURI;
  // Without this test, "broker:9001" would be read as a scheme, and "10.0.0.5:9001" as a file name.
  const address = URL.canParse(url, base) && !/^[\w.-]+:\d+/.test(url) && new URL(url, base);
  // The address itself stays out of messages, since an address may hold a token.
  if (!address || !/^(ws|http)s?:$/.test(address.protocol)) {
    return new Invalid(
      `a browser needs an address that starts with ${scheme}:// or ${scheme}s://.`,
    );
  }
  if (address.username || address.password) {
    return new Invalid('the address holds a login. Move the login to the credentials property.');
  }
  return new URL(address.href.replace(/^(ws|http)/, scheme).replace(/#.*/, ''));
}

export function addressMistake(url: string | undefined, scheme: 'ws' | 'http'): string | undefined {
  if (!url) return 'the source needs the attribute "url".';
  const address = toAddress(url, scheme);
  return address instanceof Invalid ? `url: ${address.reason}` : undefined;
}
