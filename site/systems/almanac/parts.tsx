import "./almanac.css";
import type { JSX } from "preact";
import rules from "../../../rules/almanac/campaign/index.ts";
import type { SystemParts } from "../../campaign/kit/index.ts";
import { AlmanacDateline } from "./AlmanacDateline.tsx";
import { AlmanacMonth } from "./AlmanacMonth.tsx";
import { Eclipses } from "./Eclipses.tsx";
import { PickedDayOutside, TodayOutside } from "./Outside.tsx";
import { Places } from "./Places.tsx";

function PlacesAndEclipses(): JSX.Element {
  return (
    <div class="columns">
      <Places />
      <Eclipses />
    </div>
  );
}

export default {
  rules: [rules],
  sections: { outside: TodayOutside, day: PickedDayOutside, calendar: PlacesAndEclipses },
  Month: AlmanacMonth,
  Dateline: AlmanacDateline,
} satisfies SystemParts;
