import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableFigure } from "../../rules/core/figure.ts";

export function DataTable({
  title,
  columns,
  rows,
  marked,
  long,
}: Omit<TableFigure, "kind">): JSX.Element {
  const box = useRef<HTMLElement>(null);
  // Only the table scrolls: `scrollIntoView` would also move the page, and a blog around it.
  useLayoutEffect(() => {
    const row = long && box.current?.querySelector<HTMLElement>(".marked");
    if (row) box.current?.scrollTo({ top: row.offsetTop - 60 });
  }, [long, marked]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to reach it to scroll it
    <section ref={box} class={long ? "scroll long" : "scroll"} tabIndex={0} aria-label={title}>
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
            <tr
              key={at}
              class={at === marked ? "marked" : undefined}
              aria-current={at === marked || undefined}
            >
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
