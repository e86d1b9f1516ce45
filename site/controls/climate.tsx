import type { JSX } from "preact";
import { ClimatePicker } from "../calendar/ClimatePicker.tsx";
import { ClimateSelect } from "../calendar/ClimateSelect.tsx";
import type { ControlProps } from "../components/control.ts";

export default function ClimateControl(props: ControlProps): JSX.Element {
  // An embed's bundle has no room for the cities or the table of normals.
  return import.meta.env.EMBED ? <ClimateSelect {...props} /> : <ClimatePicker {...props} />;
}
