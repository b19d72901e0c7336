/** A Markdown file's text, which the bundle holds. */
declare module "*.md" {
  const source: string;
  export default source;
}
