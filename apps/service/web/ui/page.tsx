import type { ComponentChildren, JSX, RenderableProps } from "preact";
import { useEffect } from "preact/hooks";
import type { ApiError, Problem } from "../api/client.js";
import { backTo, to } from "../shell/routes.js";
import { Prose, visible } from "../text/text.js";
import { Icon, type IconName, type Tone } from "./marks.js";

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

export const ProposalLink = ({ id }: { id: string }): JSX.Element => (
  <a class="button primary" href={to.proposal(id)}>
    Open the proposal
  </a>
);

const ICONS: Record<Tone, IconName> = { good: "check", bad: "warning", warn: "warning", info: "audit", plain: "dash" };

export const Notice = ({ tone, children }: RenderableProps<{ tone: Tone }>): JSX.Element => (
  <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : undefined}>
    <Icon name={ICONS[tone]} />
    <div>{children}</div>
  </div>
);

export const ErrorNotice = ({ error }: { error: Problem | null | undefined }): JSX.Element | null =>
  error ? (
    <Notice tone="bad">
      <Reason error={error} />
    </Notice>
  ) : null;

export const Reason = ({ error: { message, hint } }: { error: Problem }): JSX.Element => (
  <>
    <Prose as="strong">{message}</Prose>
    {hint && <Prose as="p">{hint}</Prose>}
  </>
);

export const Loading = (): JSX.Element => (
  <p class="loading" role="status">
    Loading…
  </p>
);

export function Empty({ icon, title, children }: RenderableProps<{ icon: IconName; title: string }>): JSX.Element {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}
