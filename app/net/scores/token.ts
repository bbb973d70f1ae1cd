// A token is a secret, and after it the fingerprint of its server's certificate.

/** It is typed in at a cabinet, so it has nothing that looks alike. */
export const TOKEN_ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';
/** Of either half: 78 bits. */
export const HALF_LENGTH = 16;

/** However it was typed. */
export function bareToken(token: string): string {
  return token.toUpperCase().replaceAll(/[\s-]/g, '');
}

/** Empty for a token from before servers had certificates. */
export function fingerprintIn(token: string): string {
  return bareToken(token).slice(HALF_LENGTH);
}

/** From the SHA-256 of a certificate, in hex with or without colons. */
export function fingerprintOf(sha256: string): string {
  const base = BigInt(TOKEN_ALPHABET.length);
  const whole = BigInt(`0x${sha256.replaceAll(':', '')}`);
  const digitAt = (place: number): string =>
    TOKEN_ALPHABET.charAt(Number((whole / base ** BigInt(place)) % base));
  return Array.from({ length: HALF_LENGTH }, (_, place) => digitAt(place)).join('');
}
