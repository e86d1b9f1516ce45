// The odds of trying again and again, each try with the same `chance`, until `needed` succeed.

/** How many whole tries of `each` fit in `time`, forgiving the error in 0.3 / 0.1. */
export function triesIn(time: number, each: number): number {
  return Math.floor(time / each + 1e-9);
}

/** The chance of at least `needed` successes in `tries`. */
export function chanceBy(tries: number, needed: number, chance: number): number {
  if (tries < needed) return 0;
  if (chance === 1) return 1;
  let exactly = (1 - chance) ** tries;
  let fewer = 0;
  for (let successes = 0; successes < needed; successes++) {
    fewer += exactly;
    exactly *= ((tries - successes) / (successes + 1)) * (chance / (1 - chance));
  }
  return Math.max(0, 1 - fewer);
}

/** The chance of finishing on each try, until only one time in a thousand is left. */
export function triesOdds(needed: number, chance: number): { tries: number; chance: number }[] {
  const odds: { tries: number; chance: number }[] = [];
  let exactly = chance ** needed;
  for (let tries = needed, covered = 0; covered < 0.999; tries++) {
    odds.push({ tries, chance: exactly });
    covered += exactly;
    exactly *= ((1 - chance) * tries) / (tries - needed + 1);
  }
  return odds;
}
