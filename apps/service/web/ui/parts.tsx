import type { ComponentChildren, JSX } from "preact";
import { ago, moment, Prose, visible } from "../text/text.js";

interface Titled {
  title: ComponentChildren;
  /** A short remark beside the title. */
  note?: ComponentChildren;
  children: ComponentChildren;
}

export const Section = ({ title, note, children }: Titled): JSX.Element => (
  <section class="section">
    <header>
      <h2>{title}</h2>
      {note && <span class="muted small">{note}</span>}
    </header>
    {children}
  </section>
);

/** Closed until it is asked for. */
export const Fold = ({ title, note, children }: Titled): JSX.Element => (
  <details class="fold">
    <summary>
      {title} {note && <span class="muted">{note}</span>}
    </summary>
    <div class="stack">{children}</div>
  </details>
);

export const Ago = ({ time }: { time: string }): JSX.Element => (
  <time dateTime={time} title={moment(time, "2-digit")}>
    {ago(time)}
  </time>
);

export function Sentences({ items, isNumbered }: { items: string[]; isNumbered?: boolean }): JSX.Element | null {
  if (items.length === 0) return null;
  const List = isNumbered ? "ol" : "ul";
  return (
    <List class="sentences">
      {items.map((item) => (
        <Prose as="li">{item}</Prose>
      ))}
    </List>
  );
}

/** Names and their values. Those without a value are left out. */
export const Facts = ({ facts }: { facts: Record<string, ComponentChildren> }): JSX.Element => (
  <dl class="facts">
    {Object.entries(facts).map(
      ([name, value]) =>
        !!value && (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ),
    )}
  </dl>
);

export const Table = ({ head, rows }: { head: string[]; rows: ComponentChildren[][] }): JSX.Element => (
  <div class="card">
    <table class="table">
      <thead>
        <tr>
          {head.map((cell) => (
            <th scope="col">{visible(cell)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);
