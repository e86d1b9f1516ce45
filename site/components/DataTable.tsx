import type { JSX } from "preact";
import type { TableFigure } from "../../rules/core/figure.ts";

export function DataTable({
  title,
  columns,
  rows,
  marked,
}: Omit<TableFigure, "kind">): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to reach it to scroll it
    <section class="scroll" tabIndex={0} aria-label={title}>
      <table>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th key={at}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at} class={at === marked ? "marked" : undefined}>
              {row.map((cell, column) => (
                <td key={column} data-column={columns[column]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
