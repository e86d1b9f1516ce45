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

const byId = (items) => Object.fromEntries(items.map((item, index) => [`id${index}`, item]));

export const holds = (field, op, value, value2?) => ({
  type: "condition",
  field,
  op,
  value,
  value2,
});
export const group = (mode, ...children) => ({ type: "group", mode, children });

/** Thaw has 30 days, Eelday 1 (2 in every fourth year) and Hay 29. */
export function calendaria({ festivals = [], moons = [], seasons = [], ...rest } = {}) {
  return {
    name: "CALENDARIA.Calendar.OldFen.Name",
    years: { yearZero: 10, firstWeekday: 2, leapYear: { leapStart: 0, leapInterval: 4 } },
    months: {
      values: byId([
        { name: "CALENDARIA.Month.Thaw", days: 30 },
        { name: "Eelday", days: 1, leapDays: 2, type: "intercalary" },
        { name: "Hay", days: 29 },
      ]),
    },
    days: { values: byId(WEEK.map((name) => ({ name }))), hoursPerDay: 24 },
    festivals: byId(festivals),
    moons: byId(moons),
    seasons: { values: byId(seasons) },
    ...rest,
  };
}

/** A Calendaria file with something of everything. */
export const oldFen = calendaria({
  leapYearConfig: { rule: "custom", pattern: "4,!8", start: 0 },
  currentDate: { year: 12, month: 2, dayOfMonth: 4, day: 5, hour: 13, minute: 7 },
  festivals: [
    { name: "Still Days", month: 0, dayOfMonth: 9, duration: 2, countsForWeekday: false },
    { name: "Leap Eel", month: 1, dayOfMonth: 1, leapYearOnly: true, countsForWeekday: false },
    {
      name: "ZEBRA",
      visibility: "secret",
      conditionTree: group("and", holds("moonPhaseIndex", "==", 4, 0), holds("year", "%", 2)),
    },
  ],
  moons: [{ name: "Lamp", cycleLength: 16, referenceDate: { year: 10, month: 0, dayOfMonth: 3 } }],
  seasons: [
    {
      name: "CALENDARIA.Season.Wet",
      dayStart: 50,
      dayEnd: 19,
      climate: { temperatures: { min: 0, max: 8 } },
    },
    { name: "Dry", dayStart: 20, dayEnd: 49 },
  ],
  eras: byId([{ name: "Drainage", abbreviation: "CALENDARIA.Era.AD", startYear: 3, endYear: 20 }]),
  cycles: byId([
    {
      name: "Beast",
      length: 2,
      offset: 1,
      basedOn: "year",
      stages: byId([{ name: "Pike" }, { name: "Heron" }]),
    },
  ]),
  weeks: {
    enabled: true,
    type: "month-based",
    repeat: true,
    names: byId([{ name: "Ebb" }, { name: "Flow" }]),
  },
  daylight: { enabled: true, longestDay: 16, winterSolstice: 0, summerSolstice: 31 },
  weather: {
    activeZone: "fen",
    zones: byId([
      { id: "hill", name: "Hill", latitude: -30, temperatures: { _default: { min: 0, max: 40 } } },
      {
        id: "fen",
        name: "Fen",
        seasonOverrides: {
          Wet: {
            temperatures: { max: "4+" },
            presets: byId([
              { id: "rain", chance: 1 },
              { id: "fog", chance: 3 },
            ]),
          },
        },
      },
    ]),
  },
  notes: [
    {
      id: "a",
      name: "Rent",
      system: {
        startDate: { year: 12, month: 0, dayOfMonth: 0 },
        conditionTree: holds("day", "==", 1),
        maxOccurrences: 2,
      },
    },
  ],
});

/** A Seasons & Stars file with something of everything. */
export const marsh = {
  id: "marsh",
  translations: { en: { label: "Marsh" } },
  year: { epoch: 10, currentYear: 12, prefix: "", suffix: " AF", startDay: 2 },
  leapYear: { rule: "custom", interval: 4, offset: 1, month: "Hay", extraDays: -1 },
  months: [
    { name: "Thaw", days: 30 },
    { name: "Hay", days: 30 },
  ],
  weekdays: WEEK.map((name) => ({ name })),
  intercalary: [
    { name: "Eeldays", before: "Hay", days: 3, countsForWeekdays: false },
    { name: "Leap Eel", after: "Hay", days: 7, leapYearOnly: true },
  ],
  seasons: [{ name: "Wet", startMonth: 1, startDay: 5, endMonth: 2, endDay: 2 }],
  moons: [
    {
      name: "Lamp",
      cycleLength: 9,
      firstNewMoon: { year: 12, month: 2, day: 1 },
      phases: Object.entries({ new: 1, "waxing-gibbous": 3, full: 1, "waning-gibbous": 4 }).map(
        ([icon, length]) => ({ name: icon, icon, length }),
      ),
    },
  ],
  weeks: {
    perMonth: 2,
    daysPerWeek: 14,
    remainderHandling: "extend-last",
    names: [{ name: "Ebb" }, { name: "Flow" }],
  },
  time: { hoursInDay: 20, minutesInHour: 50, secondsInMinute: 100 },
  canonicalHours: [{ name: "Owl-light" }],
  events: [
    { name: "Rent", recurrence: { type: "fixed", month: 2, day: 30, ifDayNotExists: "lastDay" } },
    {
      name: "ZEBRA",
      visibility: "gm-only",
      recurrence: { type: "ordinal", month: 1, occurrence: -1, weekday: 0 },
    },
    {
      name: "Games",
      recurrence: { type: "interval", intervalYears: 3, anchorYear: 11, month: 1, day: 2 },
      startYear: 11,
      endYear: 20,
      startTime: "19:00",
      duration: "2h",
      exceptions: [
        { year: 14, type: "skip" },
        { year: 17, type: "move", moveToMonth: 2, moveToDay: 9 },
      ],
    },
  ],
  variants: {
    hill: {
      name: "Hill",
      config: { yearOffset: 110 },
      overrides: { months: { Thaw: { name: "Melt" } }, moons: [] },
    },
  },
};

const daylight = (hour) => ({ sunrise: { hour }, sunset: { hour: 24 - hour } });

/** A Fantasy-Calendar file with something of everything. */
export const fenland = fantasy({
  year: {
    leap_days: [
      { name: "Eelday", timespan: 1, interval: "400,!100,4", offset: 0, intercalary: true, day: 9 },
    ],
  },
  data: {
    moons: [{ name: "Lamp", cycle: 20, shift: 0, granularity: 8 }],
    clock: { enabled: true, hours: 24, minutes: 60 },
    seasons: {
      data: [
        { name: "Wet", duration: 200, transition_length: 60.25, time: daylight(4) },
        { name: "Dry", duration: 0, transition_length: 100, time: daylight(8) },
      ],
      global_settings: { enable_weather: true, temp_sys: "imperial" },
      locations: [
        { name: "Hill" },
        {
          name: "Fen",
          settings: { timezone: { hour: 2 } },
          seasons: [{ weather: { temp_low: 32, temp_high: 104, precipitation: 0.5 } }],
        },
      ],
    },
    eras: [
      { name: "Drainage", date: { year: 3, timespan: 0, day: 1 }, settings: { restart: true } },
    ],
    cycles: { data: [{ names: ["Pike", "Heron"], length: 1, offset: 0, type: "year" }] },
  },
  dynamic_data: {
    year: 5,
    timespan: 0,
    day: 1,
    hour: 8,
    minute: 48,
    custom_location: true,
    location: "1",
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
