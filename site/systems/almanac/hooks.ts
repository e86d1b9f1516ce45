import { useEffect, useState } from "preact/hooks";
import type { PlaceView } from "../../../rules/almanac/campaign/places.ts";
import type { WeatherDay } from "../../../rules/almanac/weather.ts";
import { dateOf, placeOf } from "../../../rules/calendar/dates.ts";
import { writeDate } from "../../../rules/calendar/day.ts";
import { rowOf, useCampaign } from "../../campaign/kit/index.ts";

type Astronomy = typeof import("./astronomy.ts");

/** Where the party is. */
export function usePlace(): PlaceView | undefined {
  const { view } = useCampaign();
  return rowOf(view, "places", view.place);
}

let astronomy: Astronomy | undefined;

/** The ephemeris is large, so the page is drawn without it first. */
export function useAstronomy(): Astronomy | undefined {
  const [, setLoaded] = useState(astronomy);
  const isWanted = !!usePlace() && !astronomy;
  const { status } = useCampaign().snapshot;
  useEffect(() => {
    const keep = (loaded: Astronomy): void => {
      astronomy = loaded;
      setLoaded(loaded);
    };
    if (isWanted) import("./astronomy.ts").then(keep, () => {});
  }, [isWanted, status]);
  return astronomy;
}

interface Asked {
  readonly sources: readonly unknown[];
  readonly days: Promise<readonly WeatherDay[]>;
}

// The month and the day that is picked in it share one request.
let latest: Asked | undefined;

/** The weather that this link may know of, for the days of one day's month. */
export function useMonthWeather(dayInMonth: number): (day: number) => WeatherDay | undefined {
  const { campaign, view, calendar, snapshot } = useCampaign();
  const place = usePlace();
  const { day, monthShape } = placeOf(calendar, dayInMonth);
  const first = dayInMonth - day + 1;
  const [answer, setAnswer] = useState<{ place: string; days: readonly WeatherDay[] }>();
  const { today, weather, overruledDays, clock } = view;
  const known = [today.dayNumber, clock.believed, weather, overruledDays, snapshot.status];
  const sources = [campaign, calendar, place, first, ...known];
  useEffect(() => {
    if (!place) return;
    if (!latest || sources.some((source, at) => source !== latest?.sources[at])) {
      const date = writeDate(dateOf(calendar, first));
      const given = { place: place.id, date, days: monthShape.days };
      latest = { sources, days: campaign.ask("weather", given).then(({ days }) => days) };
    }
    let isCurrent = true;
    // The page says when it is offline, and this asks again once it is not.
    latest.days.then(
      (days) => isCurrent && setAnswer({ place: place.id, days }),
      () => {},
    );
    return () => {
      isCurrent = false;
    };
  }, sources);
  const days = answer && answer.place === place?.id ? answer.days : [];
  return (wanted) => days.find(({ dayNumber }) => dayNumber === wanted);
}
