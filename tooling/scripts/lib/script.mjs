/**
 * Runs a script's body. A failure ends in one line and status 2, with no stack: the step that failed has said why.
 * @param {string} job What failed, as the subject of a sentence.
 * @param {() => void | Promise<void>} body
 * @returns {Promise<void>}
 */
export async function script(job, body) {
  try {
    await body();
  } catch (error) {
    process.stderr.write(`dbg: ${job} failed. ${error instanceof Error ? error.message : String(error)}\n`);
    process.exitCode = 2;
  }
}
