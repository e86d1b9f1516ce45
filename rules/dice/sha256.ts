// SHA-256 (FIPS 180-4), for seeds only. A library's costs every embed that rolls 2 kB more.

const PRIMES: number[] = [];
for (let number = 2; PRIMES.length < 64; number++)
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);

// Only 32 of a root's 50 fractional bits are used, so no engine's rounding can reach them.
const fractionOf = (root: number): number => ((root % 1) * 2 ** 32) | 0;
const INITIAL = Int32Array.from(PRIMES.slice(0, 8), (prime) => fractionOf(Math.sqrt(prime)));
const ROUNDS = Int32Array.from(PRIMES, (prime) => fractionOf(Math.cbrt(prime)));
const schedule = new Int32Array(64);

const rotate = (word: number, by: number): number => (word >>> by) | (word << (32 - by));

/** The digest as eight signed words. */
export function sha256(bytes: Uint8Array): number[] {
  const hash = [...INITIAL];
  const { length } = bytes;
  const byteAt = (at: number): number =>
    at < length ? (bytes[at] as number) : at === length ? 0x80 : 0;
  const word = (at: number): number => schedule[at] as number;
  for (let start = 0; start < length + 9; start += 64) {
    for (let at = 0, from = start; at < 16; at++, from += 4)
      schedule[at] =
        (byteAt(from) << 24) |
        (byteAt(from + 1) << 16) |
        (byteAt(from + 2) << 8) |
        byteAt(from + 3);
    if (start + 64 >= length + 9) schedule[15] = length * 8;
    let [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = hash;
    for (let at = 0; at < 64; at++) {
      if (at >= 16) {
        const [x, y] = [word(at - 15), word(at - 2)];
        const mixed =
          (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
        schedule[at] = word(at - 16) + word(at - 7) + mixed;
      }
      const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
      const majority =
        (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const sum = (h + choice + (ROUNDS[at] as number) + word(at)) | 0;
      h = g;
      g = f;
      f = e;
      e = (d + sum) | 0;
      d = c;
      c = b;
      b = a;
      a = (sum + majority) | 0;
    }
    [a, b, c, d, e, f, g, h].forEach((each, at) => {
      hash[at] = ((hash[at] as number) + each) | 0;
    });
  }
  return hash;
}
