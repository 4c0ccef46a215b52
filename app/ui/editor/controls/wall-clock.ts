/** What a clock in the zone shows at an instant, as a `datetime-local` input holds it. */
export function wallClockAt(instant: Date, timeZone: string): string {
  // Swedish dates are written as ISO's are.
  return instant.toLocaleString("sv-SE", { timeZone }).replace(" ", "T").slice(0, 16);
}

export function instantAt(wallClock: string, timeZone: string): Date {
  const asUtc = (clock: string) => Date.parse(`${clock}Z`);
  const correct = (guess: Date) =>
    new Date(guess.getTime() + asUtc(wallClock) - asUtc(wallClockAt(guess, timeZone)));
  // Twice, since the first guess may lie across a change of the clocks.
  return correct(correct(new Date(asUtc(wallClock))));
}
