import { existsSync, readFileSync } from "node:fs";

// Small invented files in each tool's own shape.

const SAMPLES = new URL("../../../../shared/samples/", import.meta.url);

/** Real exports are other people's work, so they live outside the project. */
export const hasSamples = existsSync(SAMPLES);

export function sample(name) {
  return readFileSync(new URL(name, SAMPLES));
}

const WEEK = ["Ash", "Elm", "Oak", "Yew", "Fir", "Box", "Bay"];

export function plainMonths(count = 12, length = 30) {
  return Array.from({ length: count }, (_, index) => ({
    name: `M${index + 1}`,
    type: "month",
    length,
    interval: 1,
    offset: 0,
  }));
}

export function fantasy({ year = {}, data = {}, ...root } = {}) {
  return {
    name: "Fenland",
    static_data: {
      year_data: {
        first_day: 1,
        overflow: true,
        global_week: WEEK,
        timespans: plainMonths(),
        leap_days: [],
        ...year,
      },
      settings: {},
      ...data,
    },
    dynamic_data: { year: 5, timespan: 0, day: 1 },
    ...root,
  };
}

export function fantasyEvent(name, data, rest = {}) {
  const placed = Array.isArray(data) ? { conditions: data } : data;
  return { name, description: "", data: { date: [], ...placed }, settings: {}, ...rest };
}

export function simple(changes = {}, notes = []) {
  const month = (name, numberOfDays, more = {}) => ({
    name,
    numberOfDays,
    numberOfLeapYearDays: numberOfDays,
    ...more,
  });
  const calendar = {
    id: "fen",
    name: "Fenland",
    currentDate: { year: 10, month: 2, day: 4, seconds: 0 },
    year: { numericRepresentation: 10, yearZero: 10, firstWeekday: 2, postfix: " AF" },
    leapYear: { rule: "custom", customMod: 4 },
    months: [
      month("Thaw", 30, { numericRepresentation: 1 }),
      month("Eelday", 1, { numericRepresentation: -1, intercalary: true }),
      month("Hay", 30, { numericRepresentation: 2, numberOfLeapYearDays: 32 }),
    ],
    weekdays: WEEK.map((name) => ({ name })),
    seasons: [{ name: "Wet", startingMonth: 2, startingDay: 9, color: "#336699" }],
    moons: [{ name: "Lamp", cycleLength: 20, firstNewMoon: { year: 10, month: 2, day: 0 } }],
    ...changes,
  };
  return { exportVersion: 2, calendars: [calendar], notes: { fen: notes } };
}

export function simpleNote(name, rest = {}, noteData = {}) {
  const startDate = { year: 10, month: 0, day: 2, hour: 9, minute: 5 };
  return {
    name,
    pages: [{ text: { content: "<p>Text</p>" }, ownership: { default: -1 } }],
    ownership: { default: 2 },
    flags: { "foundryvtt-simple-calendar": { noteData: { startDate, allDay: true, ...noteData } } },
    ...rest,
  };
}

export function calendarium(data = {}, root = {}) {
  return {
    name: "Fenland",
    current: { year: 5, month: 1, day: 3 },
    static: {
      firstWeekDay: 2,
      overflow: true,
      weekdays: WEEK.map((name) => ({ name })),
      months: plainMonths(),
      ...data,
    },
    events: [],
    ...root,
  };
}

export function donjon(changes = {}) {
  return {
    year_len: 100,
    n_months: 3,
    months: ["Thaw", null],
    month_len: { Thaw: 30, 1: "30", 2: 30 },
    week_len: 7,
    weekdays: WEEK.slice(0, 6),
    n_moons: 1,
    moons: ["Lamp"],
    lunar_cyc: { Lamp: 29 },
    lunar_shf: { Lamp: 4 },
    year: 412,
    first_day: 3,
    notes: { "412-1-9": "Eel fair", "-3-2-1": "Tom&amp;#39;s <day>\nMore", "412-1-10": "" },
    ...changes,
  };
}

/** A Fantasy-Calendar file with something of everything. */
export const fenland = fantasy({
  year: {
    leap_days: [
      { name: "Eelday", timespan: 1, interval: "400,!100,4", offset: 0, intercalary: true, day: 9 },
    ],
  },
  data: {
    moons: [{ name: "Lamp", cycle: 20, shift: 0, granularity: 8 }],
    seasons: { data: [{ name: "Wet", duration: 200, transition_length: 160.25 }] },
    eras: [
      { name: "Drainage", date: { year: 3, timespan: 0, day: 1 }, settings: { restart: true } },
    ],
    cycles: { data: [{ names: ["Pike", "Heron"], length: 1, offset: 0, type: "year" }] },
  },
  categories: [{ id: 0, name: "GM&#39;s Plots", category_settings: { hide: true } }],
  events: [
    fantasyEvent("Eel fair", [["Month", "0", ["0"]], ["&&"], ["Day", "0", ["9"]]], {
      description: "<p>Bring a <b>net</b>.</p>",
    }),
    fantasyEvent("ZEBRA", { date: [5, 0, 12] }, { event_category_id: "gms-plots" }),
    fantasyEvent("Solstice", [["Season", "15", ["1"]]]),
    fantasyEvent("Vigil", [["", [["Moons", "0", ["0", "4"]], ["||"], ["Epoch", "6", [90, 1]]]]]),
  ],
});

export function dholesHouse(details = {}) {
  const skill = (name, value, subskill) => ({ name, value, subskill });
  return {
    Investigator: {
      Header: { Version: "0.5.0", GameVersion: "7th Edition" },
      PersonalDetails: { Name: "Mabel Quill", Age: "34", Portrait: "iVBORw0PORTRAIT", ...details },
      Characteristics: { STR: "40", INT: "70", POW: "80", EDU: "65", Sanity: "74" },
      Skills: {
        Skill: [
          skill("Cthulhu Mythos", "6"),
          skill("Language (Other)", "1", "None"),
          skill("Language (Other)", "25", "Latin"),
          skill("Language (Own)", "65", "English"),
        ],
      },
    },
  };
}

export function foundrySkill(name, system, id?) {
  return { type: "skill", name, system, flags: id ? { CoC7: { cocidFlag: { id } } } : {} };
}

export function foundry(items = [], body = {}) {
  return {
    name: "Dr Ashby",
    type: "character",
    img: "PORTRAIT.png",
    system: {
      characteristics: { pow: { value: 55 }, edu: { value: "90" }, int: { value: 80 } },
      attribs: { san: { value: 50 } },
      infos: { age: "61" },
      ...body,
    },
    items,
  };
}
