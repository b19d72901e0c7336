import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Listing } from "../api/queries.js";
import { useWorkspace } from "../shell/context.js";
import { useAddress } from "../shell/routes.js";
import { Text } from "../text/text.js";
import { useKeys } from "./keys.js";
import { Empty, ErrorNotice, Loading } from "./page.js";

interface Props<T> {
  listing: Listing<T>;
  hrefOf: (item: T) => string;
  /** By default, where it leads. */
  keyOf?: (item: T) => string;
  empty: ComponentChildren;
  children: (item: T) => ComponentChildren;
}

/** Rows that are links. `j` and `k` move among them, as do the arrows once one has the focus. */
export function List<T>({ listing: { data, error, more }, ...props }: Props<T>): JSX.Element {
  const { hrefOf, keyOf = hrefOf, empty, children } = props;
  const { search } = useFilters();
  const list = useRef<HTMLUListElement>(null);
  const links = (): HTMLAnchorElement[] => [...(list.current?.querySelectorAll("a") ?? [])];
  const move = (by: number): void =>
    links()[links().findIndex((link) => link === document.activeElement) + by]?.focus();
  useKeys({ j: () => move(1), k: () => move(-1) });

  // A row that a refresh moves loses the focus.
  const focused = links().find((link) => link === document.activeElement);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    move(event.key === "ArrowDown" ? 1 : -1);
  }

  function showMore(): void {
    // The button goes with the last page, and the new rows follow this one.
    links().at(-1)?.focus();
    more?.();
  }

  // An item that moves while the pages are read can be on two of them.
  const items = [...new Map(data?.map((item) => [keyOf(item), item]))];
  return (
    <div class="stack">
      <ErrorNotice error={error} />
      {!data && !error && <Loading />}
      {data && items.length === 0 && (search ? <NoMatch search={search} /> : empty)}
      {items.length > 0 && (
        <>
          <ul class="card rows" ref={list} onKeyDown={onKeyDown}>
            {items.map(([key, item]) => (
              <li key={key}>
                <a class="row" data-key={key} href={hrefOf(item)}>
                  {children(item)}
                </a>
              </li>
            ))}
          </ul>
          <div class="list-foot">
            {more && (
              <button type="button" onClick={showMore}>
                Show more
              </button>
            )}
            <span class="keys">
              <kbd>j</kbd> <kbd>k</kbd> to move, <kbd>Enter</kbd> to open
            </span>
          </div>
        </>
      )}
    </div>
  );
}

const NoMatch = ({ search }: { search: string }): JSX.Element => (
  <Empty icon="dash" title="Nothing matches">
    <p>
      Nothing here has all the words of <Text as="q">{search}</Text>. Try fewer words, or another filter.
    </p>
  </Empty>
);

interface RowProps {
  lead: ComponentChildren;
  title: ComponentChildren;
  /** Short facts under the title. */
  meta: ComponentChildren[];
  below?: ComponentChildren;
  /** What stands at the row's end. */
  children: ComponentChildren;
}

export const Row = ({ lead, title, meta, below, children }: RowProps): JSX.Element => (
  <>
    <span class="row-lead">{lead}</span>
    <span class="row-body">
      <span class="row-title">{title}</span>
      <span class="meta">
        {meta.map((fact) => (
          <span>{fact}</span>
        ))}
      </span>
      {below}
    </span>
    <span class="row-end">{children}</span>
  </>
);

const TYPING_MS = 250;

/** What every list is filtered by. */
export function useFilters(): { project: string; search: string } {
  return { project: useWorkspace().project, search: useAddress().filters.search ?? "" };
}

/** A list's search field, after its other filters. `/` goes to it. */
export function Filters({ hint, children }: { hint: string; children?: ComponentChildren }): JSX.Element {
  const address = useAddress();
  const { search } = useFilters();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(search);
  const sent = useRef(search);
  useKeys({ "/": () => field.current?.select() });

  // Back changes the address under the field.
  useLayoutEffect(() => {
    if (search !== sent.current) setTyped((sent.current = search));
  }, [search]);

  useEffect(() => {
    if (typed === search) return;
    const timer = setTimeout(() => {
      // The reader may have followed a link this very moment.
      if ((location.hash || "#/") === address.whole) location.replace(address.with({ search: (sent.current = typed) }));
    }, TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed, address.whole]);

  return (
    <div class="toolbar">
      {children}
      <input
        ref={field}
        type="search"
        aria-label="Search"
        aria-keyshortcuts="/"
        placeholder={`Search ${hint}`}
        maxLength={200}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
    </div>
  );
}
