import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PlaceView } from "../../../rules/almanac/campaign/places.ts";
import type { WeatherDay } from "../../../rules/almanac/weather.ts";
import {
  formatPrecipitation,
  formatTemperature,
  formatWind,
} from "../../../rules/almanac/weather-units.ts";
import { capitalised, formatNumber } from "../../../rules/core/words.ts";
import { UnitsSwitch, useWeatherUnits } from "../../calendar/UnitsSwitch.tsx";
import { WeatherIcon } from "../../calendar/WeatherIcon.tsx";
import {
  FormButton,
  Secret,
  Section,
  type SectionProps,
  useCampaign,
} from "../../campaign/kit/index.ts";
import { overruleForm, overrulingOn, placeForm } from "./forms.tsx";
import { useAstronomy, useMonthWeather, usePlace } from "./hooks.ts";

function Weather({ weather }: { weather: WeatherDay }): JSX.Element {
  const units = useWeatherUnits();
  const { sky, sentence, high, low, precipitation, wind, windFrom, dayNumber } = weather;
  const isAhead = dayNumber > useCampaign().view.today.dayNumber;
  const figures = [
    `${formatTemperature(low, units)} to ${formatTemperature(high, units)}`,
    precipitation > 0 && formatPrecipitation(precipitation, units),
    `wind ${windFrom} ${formatWind(wind, units)}`,
  ];
  return (
    <div class="weather">
      <WeatherIcon sky={sky} />
      <p>
        <Secret when={isAhead}>{sentence}</Secret>{" "}
        <small>{figures.filter(Boolean).join(" · ")}</small>
      </p>
    </div>
  );
}

function riseAndSet(name: string, rise: string | null, set: string | null): string {
  const times = [rise && `rises ${rise}`, set && `sets ${set}`].filter(Boolean);
  return times.length > 0 ? `${name} ${times.join(", ")}` : "";
}

const POLAR = { day: "The sun never sets", night: "The sun never rises" };

function Sky({ place, day }: { place: PlaceView; day: number }): JSX.Element | null {
  const { calendar } = useCampaign();
  const astronomy = useAstronomy();
  const sky = useMemo(
    () => astronomy?.skyOn(calendar, day, place),
    [astronomy, calendar, day, place],
  );
  if (!sky || !astronomy) return null;
  const { sunrise, sunset, polar, daylightHours, moons, eclipse, accuracy } = sky;
  const { dawn, dusk } = sky.twilight.civil;
  const facts = [
    polar ? POLAR[polar] : riseAndSet("Sun", sunrise, sunset),
    !polar && `${formatNumber(Math.round(daylightHours * 10) / 10)} h of daylight`,
    dawn && dusk && `Light from ${dawn} to ${dusk}`,
    ...moons.map(({ name, rise, set }) => riseAndSet(name, rise, set)),
  ];
  return (
    <>
      {eclipse && (
        <p class="notice">
          <strong>{capitalised(astronomy.eclipseName(calendar, eclipse))}</strong> at {eclipse.peak}
          , from {eclipse.begins} to {eclipse.ends}.
        </p>
      )}
      <ul class="skies">{facts.map((fact) => fact && <li key={fact}>{fact}</li>)}</ul>
      {astronomy.accuracyNotes[accuracy] && <small>{astronomy.accuracyNotes[accuracy]}</small>}
    </>
  );
}

function Outside({ day, weather }: SectionProps & { weather?: WeatherDay }): JSX.Element | null {
  const { view, isGm } = useCampaign();
  const place = usePlace();
  if (!place) return null;
  const isOverruled = !!overrulingOn(view, place.id, day);
  return (
    <div class="outside">
      {weather && <Weather weather={weather} />}
      <Sky place={place} day={day} />
      <div class="row">
        <small>
          At <Secret when={!!place.secret}>{place.name}</Secret>.{" "}
          {weather && (isOverruled ? "You overruled the weather." : "The weather is invented.")}
        </small>
        {weather && <UnitsSwitch />}
        {isGm && weather && (
          <FormButton class="quiet" form={overruleForm(view, place, weather)}>
            Overrule the weather
          </FormButton>
        )}
      </div>
    </div>
  );
}

export function TodayOutside({ day }: SectionProps): JSX.Element | null {
  const { view, isGm } = useCampaign();
  if (!view.place && !isGm) return null;
  return (
    <Section title="Outside">
      <Outside day={day} weather={view.weather ?? undefined} />
      {!view.place && (
        <p class="row">
          <FormButton form={placeForm}>Say where the party is</FormButton>
          <small>A place gives you its sunrise, eclipses and weather.</small>
        </p>
      )}
    </Section>
  );
}

export function PickedDayOutside({ day }: SectionProps): JSX.Element {
  return <Outside day={day} weather={useMonthWeather(day)(day)} />;
}
