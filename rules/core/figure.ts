/** How a chart writes its values: hours of work, hours that pass, or a plain count. */
export type Unit = "hours" | "span" | "number";

/** The chance of each outcome, lowest first. A long tail may be left off. */
export type Points = readonly { readonly value: number; readonly chance: number }[];

export interface OddsFigure {
  readonly kind: "odds";
  readonly title: string;
  /** What the values measure: `Total`, `Time at home`. */
  readonly axis: string;
  readonly unit: Unit;
  readonly log?: boolean;
  readonly points: Points;
  /** Up to three more series on the same axes, and what to call `points` beside them. */
  readonly compared?: readonly { readonly name: string; readonly points: Points }[];
  readonly name?: string;
}

/** A few labelled amounts, side by side. */
export interface BarsFigure {
  readonly kind: "bars";
  readonly title: string;
  readonly unit: Unit | "chance";
  readonly bars: readonly { readonly label: string; readonly value: number }[];
  /** The index of the bar that is the answer. */
  readonly marked?: number;
}

export interface TableFigure {
  readonly kind: "table";
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** It may run to many rows of prose, so a screen scrolls it and keeps its columns. */
  readonly long?: boolean;
  /** The index of the row that is the answer. */
  readonly marked?: number;
}

/** What pages, embeds and sheets draw. The API computes none of it. */
export type Figure = OddsFigure | BarsFigure | TableFigure;
