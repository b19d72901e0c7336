import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ApiError } from "../api/client.js";
import { backTo } from "../shell/place.js";
import { visible } from "../text/text.js";
import { Icon } from "./icon.js";
import { ErrorNotice, Loading } from "./notice.js";

interface Props {
  /** For the tab, and the heading unless there is a `heading`. */
  title: string;
  heading?: ComponentChildren;
  parent?: { name: string; href: string };
  summary?: ComponentChildren;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, heading, parent, summary, actions, children }: Props): JSX.Element {
  useEffect(() => {
    document.title = `${visible(title)} · dbg`;
  }, [title]);
  return (
    <>
      {parent && (
        <a class="back" {...backTo(parent.href)}>
          <Icon name="back" />
          {parent.name}
        </a>
      )}
      <header class="page-head">
        <div>
          <h1>{heading ?? title}</h1>
          {summary && <div class="summary">{summary}</div>}
        </div>
        {actions && <div class="actions">{actions}</div>}
      </header>
      {children}
    </>
  );
}

/** Stands in for a page whose subject has not loaded. */
export function Pending({ title, parent, error }: Pick<Props, "title" | "parent"> & { error?: ApiError }): JSX.Element {
  if (!error) return <Loading />;
  return (
    <Page title={title} parent={parent}>
      <ErrorNotice error={error} />
    </Page>
  );
}
