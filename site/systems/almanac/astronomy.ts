// What the screens need of the ephemeris, as one chunk that is fetched on demand.
export { daylightOn } from "../../../rules/almanac/daylight.ts";
export { comingEclipses, eclipseName, eclipseOn } from "../../../rules/almanac/eclipses.ts";
export { accuracyNotes, accuracyOn, moonTrack, skyOn } from "../../../rules/almanac/sky.ts";
