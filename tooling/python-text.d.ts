/** A Python file's source. It is written out to a run's temporary folder, so a bundle needs no file beside it. */
declare module "*.py" {
  const source: string;
  export default source;
}

/** A shell script's source, likewise. */
declare module "*.sh" {
  const source: string;
  export default source;
}
