import "./class-diagram.css";
import type { JSX } from "preact";
import { type ClassRole, classOf } from "../../../rules/characters/roles.ts";

// Three circles of radius 100, each centred on the rims of the other two. The outer and the
// shared pieces are each one shape, turned about the middle.
const OUTER = "M50 105A100 100 0 0 1 250 105A100 100 0 0 0 150 105A100 100 0 0 0 50 105Z";
const SHARED = "M50 105A100 100 0 0 1 150 105A100 100 0 0 0 100 191.6A100 100 0 0 1 50 105Z";
const MIDDLE = "M150 105A100 100 0 0 1 200 191.6A100 100 0 0 1 100 191.6A100 100 0 0 1 150 105Z";

/** Roles, shape, turn in degrees, and where the name goes. */
const PIECES: readonly [readonly ClassRole[], string, number, number, number][] = [
  [["warrior"], OUTER, 0, 150, 58],
  [["mystic"], OUTER, 120, 243, 226],
  [["spy"], OUTER, 240, 57, 226],
  [["warrior", "spy"], SHARED, 0, 88, 131],
  [["warrior", "mystic"], SHARED, 120, 212, 131],
  [["mystic", "spy"], SHARED, 240, 150, 238],
  [["warrior", "mystic", "spy"], MIDDLE, 0, 150, 174],
];

interface DiagramProps {
  /** The name of the class to mark. */
  readonly chosen?: string;
  /** Nothing in it can be pressed. */
  readonly locked?: boolean;
  /** Without it, each class is a plain link to the calculator. */
  onChoose?(roles: readonly ClassRole[]): void;
}

export function ClassDiagram({ chosen, locked, onChoose }: DiagramProps): JSX.Element {
  return (
    <svg class="class-diagram" viewBox="-4 0 308 297" aria-label="The seven classes">
      {PIECES.map(([roles, shape, turn, x, y]) => {
        const { name } = classOf(roles);
        const choose = (event: Event): void => {
          if (!onChoose) return;
          event.preventDefault();
          onChoose(roles);
        };
        const link = !locked && {
          href: `/characters/class/?roles=${roles}`,
          "aria-label": `${name}: ${roles.join(", ")}`,
          onClick: choose,
        };
        return (
          <a key={name} class={name.toLowerCase()} aria-current={name === chosen} {...link}>
            <path d={shape} transform={`rotate(${turn} 150 162.73)`} />
            <text x={x} y={y}>
              {name}
            </text>
          </a>
        );
      })}
    </svg>
  );
}
