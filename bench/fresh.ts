// Inputs differ on every run, so that nothing can be tuned to them or cached.

export function between(least: number, most: number): number {
  return least + Math.floor(Math.random() * (most - least + 1));
}

export function oneOf<T>(...choices: readonly T[]): T {
  return choices[between(0, choices.length - 1)] as T;
}

export function many<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

export function word(): string {
  return many(between(1, 4), () => oneOf(..."bdfghklmnprstvz") + oneOf(..."aeiou")).join("");
}
