import type { JSX, RenderableProps } from "preact";
import type { Problem } from "../api/client.js";
import { Prose } from "../text/text.js";
import type { Tone } from "./badges.js";
import { Icon, type IconName } from "./icon.js";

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
