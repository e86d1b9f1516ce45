import type { JSX } from "preact";
import type rule from "../../../../rules/characters/class.ts";
import type { ViewProps } from "../../../calculator/view.ts";
import { ClassDiagram } from "../ClassDiagram.tsx";

export default function ClassView({
  result,
  isOpen,
  setInputs,
}: ViewProps<typeof rule>): JSX.Element {
  return (
    <>
      <ClassDiagram
        chosen={result.name}
        locked={!isOpen("roles")}
        onChoose={(roles) => setInputs({ roles })}
      />
      <b>{result.name}</b>
      <ul class="steps">
        {result.features.map((feature) => (
          <li key={feature}>{feature}</li>
        ))}
      </ul>
    </>
  );
}
