import { citiesIn } from "../almanac/cities.ts";
import { stepSets } from "../campaign/engine.ts";
import type { Sample } from "../sample-campaign.ts";

const investigators = [
  ["Mabel Ashby", 17, "English, Latin 55"],
  ["Dr Silas Crane", 20, "English, Latin 70, German 40"],
  ["Jack Oyelaran", 14, "English, French 45"],
  ["Nora Quill", 15, "English"],
  ["Father Benedek", 18, "Hungarian, English 60, Latin 80"],
] as const;

const tomes = [
  ["Mabel Ashby", { title: "A Purser's Private Log", language: "English", length: 30 }],
  ["Dr Silas Crane", { title: "De Umbra Solis", language: "Latin", length: 160, mythos: 5 }],
  [
    "Father Benedek",
    { title: "Litanies of the Low Tide", language: "Latin", length: 45, mythos: 2 },
  ],
] as const;

const ports = ["New York", "London"].flatMap((port) =>
  citiesIn(1925).filter(({ name }) => name === port),
);

/** Five invented investigators on the quay, with a real eclipse ahead of them. */
export const voyage: Sample = {
  creation: {
    name: "The Winter Crossing",
    calendar: "gregorian",
    today: "1925-1-15 16:00",
    systems: ["tomes", "calendar", "almanac", "timers"],
  },
  commands: [
    { type: "campaign.edit", steps: stepSets.road },
    ...ports.map((city) => ({ type: "place.add", ...city }) as const),
    ...investigators.map(
      ([name, edu, languages]) =>
        ({ type: "character.add", name, investigator: { edu, languages } }) as const,
    ),
    ...tomes.flatMap(
      ([character, tome]) =>
        [
          { type: "tome.add", ...tome },
          { type: "reading.queue", character, tome: tome.title },
        ] as const,
    ),
    {
      type: "activity.add",
      character: "Jack Oyelaran",
      text: "Working on the cipher",
      takes: "5 days",
    },
    {
      type: "note.add",
      title: "The eclipse",
      date: "1925-1-24 09:11",
      text: "Total over upper Manhattan, and partial in London that afternoon. The order means to use it.",
      stops: true,
      secret: false,
    },
    { type: "counter.add", name: "Dollars", value: 900, change: -35, every: "1 day", min: 0 },
    {
      type: "counter.add",
      name: "The order's preparations",
      value: 2,
      change: 1,
      every: "2 days",
      min: 0,
      max: 8,
      segments: true,
      secret: true,
    },
    { type: "timer.start", name: "Until the gangway lifts", lasts: "3 hours" },
  ],
};
