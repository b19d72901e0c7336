import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { CART, unfixed } from "../../cli/test/support/proposals.js";
import { TOKEN } from "./support/github.js";
import { Repository } from "./support/repository.js";
import { Refusal } from "./support/routes.js";
import { action, MANUAL, ROOT, WORKFLOWS } from "./support/runner.js";
import { scene } from "./support/scene.js";
import { tool } from "./support/tools.js";

const [WORKFLOW = "", VERIFY_WORKFLOW = ""] = WORKFLOWS;

const MENDED = CART.replace("<=", "<");
const MEND = { "cart.js": (text: string) => text.replace("<=", "<") };
const IN_DIFF = { base: { "cart.js": MENDED }, head: { "cart.js": CART } };
const OUTSIDE_DIFF = { base: { "cart.js": CART }, head: { "notes.md": "Notes\n" } };
const numbered = (count: number): string => Array.from({ length: count }, (_, at) => `line ${at + 1}\n`).join("");

describe("the whole action", () => {
  test("takes the manual's workflow from a failing test to a suggestion, and the test sees no token", async () => {
    const check = `import assert from "node:assert";
      import { total } from "./cart.js";
      const exposed = /ghs_|"(ACTIONS_|INPUT_|GITHUB_(TOKEN|ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)")/;
      assert.doesNotMatch(JSON.stringify(process.env), exposed);
      assert.equal(total([{ price: 2 }, { price: 3 }]), 5);`;
    const source = "export const total = (items) => items.reduce((sum, item) => sum + item.price, 0);\n";
    const { run, suggested, repository, github } = await scene({
      base: {
        "my shop/package.json": '{ "type": "module" }',
        "my shop/dbg.config.json": '{ "agent": "true" }',
        "my shop/cart.js": source,
        "my shop/cart.test.js": check,
      },
      head: { "my shop/cart.js": source.replace("+", "-") },
    });
    const inputs = parse(WORKFLOW).jobs.test.steps.at(-1).with;
    const env = { GITHUB_TOKEN: "one", ACTIONS_RUNTIME_TOKEN: "two", DEPLOY_URL: `https://x:${TOKEN}@example.com` };

    const { status, log, summary, outputs } = await run(
      { ...inputs, command: "node cart.test.js\ntrue", working_directory: "my shop", confidence_threshold: 0.1 },
      { env },
    );

    expect([status, outputs], log).toMatchObject([
      1,
      { status: "fixed", confidence: expect.stringMatching(/^0\.\d+$/), pull_request: "" },
    ]);
    expect(suggested("my shop/cart.js")).toBe(source);
    expect(summary).toMatch(/^## Fixed: .*as a suggested change.*```diff/s);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining(summary) }]);
    expect(log).toMatch(/^::stop-commands::(\S+)\n.*^::\1::$/ms);
    expect(log).toMatch(/^::warning title=dbg::dbg.config.json sets agent\. .*set DBG_AGENT/m);
    expect(log + summary).not.toMatch(/ghs_|proposals accept/);
    expect(repository.git("status", "--porcelain")).toBe("");
    repository.git("-C", "my shop", "apply", "--check", outputs.patch_file!);
  });

  test("refuses wrong input, pull_request_target and a checkout with credentials", async () => {
    const { run, repository } = await scene({ base: {} });
    const refusal = async (inputs: Record<string, string>, env = {}): Promise<string> => {
      const { status, log } = await run(inputs, { only: "run", env });
      return `${status} ${/^::error.*/m.exec(log)?.[0]}`;
    };
    expect(await refusal({ auto_merge: "yes" })).toMatch(/^2 .*`auto_merge` cannot be "yes"/);
    expect(await refusal({ max_iterations: "$(id)" })).toMatch(/^2 .*--max-iterations cannot be "\$\(id\)"/);
    expect(await refusal({}, { GITHUB_EVENT_NAME: "pull_request_target" })).toMatch(/^2 .*Use `on: pull_request`/);

    const included = path.join(repository.root, "credentials");
    repository.git("config", "--file", included, "http.https://example.com/.extraheader", "AUTHORIZATION: basic eA==");
    repository.git("config", `includeIf.gitdir:${repository.root}/.git.path`, included);
    expect(await refusal({})).toMatch(/^2 .*persist-credentials: false/);
  });

  test("puts no expression in a script, and has each input and output in the manual", () => {
    expect(action.runs.steps.filter(({ run }) => run.includes("${{"))).toEqual([]);
    const names = Object.keys({ ...action.inputs, ...action.outputs });
    expect(names.filter((name) => !MANUAL.includes(`\`${name}\``))).toEqual([]);
  });

  test.skipIf(!tool("actionlint/bin/actionlint"))("passes actionlint in the manual's workflow", () => {
    const repository = new Repository();
    const lint = (workflow: string) => {
      const local = workflow.replace("your-org/dbg@main", "./");
      repository.commit({ ".github/workflows/test.yml": local, "action.yml": fs.readFileSync(`${ROOT}/action.yml`) });
      return spawnSync(tool("actionlint/bin/actionlint")!, { cwd: repository.root, encoding: "utf8" });
    };
    expect(lint(WORKFLOW)).toMatchObject({ status: 0, stdout: "" });
    expect(lint(VERIFY_WORKFLOW)).toMatchObject({ status: 0, stdout: "" });
    expect(lint(WORKFLOW.replace("auto_merge", "automerge")).stdout).toContain('"automerge" is not defined');
  });
});

describe("suggestions", () => {
  test("have the head's line numbers, make the whole patch, and are posted once", async () => {
    const old = numbered(40);
    const odd = "docs/a b#é%.md";
    const head = old.replace("line 20\n", "twenty\n").replace("line 32\n", "thirty-two\n");
    const edit = (text: string): string =>
      text.replace("line 18\n", "").replace("twenty\nline 21\n", "a\nb\nc\n").replace("line 33\n", "$&added\n");
    const { report, proposing, suggested, github } = await scene({
      base: { "a.txt": old },
      head: { "a.txt": head, [odd]: "text\n" },
      later: { "a.txt": `new\nlines\n${old}` },
    });
    const proposal = proposing({ "a.txt": edit, [odd]: (text) => `\`\`\`\n@ada\n\`\`\`\n${text}` });

    const { summary } = await report(proposal, { auto_merge: true });
    await report({ ...proposal, id: "another" });

    expect([suggested("a.txt"), suggested(odd)]).toEqual([edit(head), "```\n@ada\n```\ntext\n"]);
    expect(summary).toContain("4 suggested changes");
    expect(github.writes).toEqual(["POST /pulls/{pull_number}/reviews", "POST /issues/{issue_number}/comments"]);
    expect(github.autoMerges).toEqual([]);
  });

  test("are not made of a patch that fits only the merge, or is partial", async () => {
    const { report, proposing, github } = await scene({ ...OUTSIDE_DIFF, base: IN_DIFF.base, later: IN_DIFF.head });
    expect((await report(proposing(MEND))).summary).toContain("does not fit `cart.js`");

    const partial = await report(proposing(MEND, { outcome: "partial" }), { auto_merge: true, fail_on: "unfixed" });
    expect(partial).toMatchObject({ status: 1, summary: expect.stringContaining("only shown") });
    expect(github.writes.filter((route) => !route.includes("/issues/"))).toEqual([]);
  });
});

describe("a pull request of dbg's own", () => {
  test("carries lines outside the diff, byte for byte, and is opened once and never again once closed", async () => {
    const script = "#!/bin/sh\r\nfalse\r\n";
    const large = `first\n${numbered(4)}${"x".repeat(1_000_001)}\n`;
    const { report, proposing, repository, github } = await scene({
      base: { "app/run.sh": script, "app/old.js": "old\n", "app/large.txt": large },
      head: OUTSIDE_DIFF.head,
      folder: "app",
    });
    const proposal = proposing({
      "run.sh": (text) => text.replace("false", "true"),
      "large.txt": (text) => text.replace("first", "1st"),
      "old.js": () => null,
      "new.js": () => "new\n",
    });

    const { status, outputs } = await report(proposal, { fail_on: "unfixed" });

    const { head, base } = github.pulls[1]!;
    expect([status, outputs.pull_request, base, github.autoMerges]).toEqual([0, "2", "feature", []]);
    expect(repository.git("rev-parse", `${head}^`)).toBe(repository.git("rev-parse", "feature"));
    expect(repository.show(head, "app/run.sh")).toBe(script.replace("false", "true"));
    expect(repository.git("diff", "--summary", "--shortstat", "feature", head)).toMatch(
      /^4 files changed, 3 ins.*\n create mode 100644 app\/new.js\n delete mode 100644 app\/old.js$/,
    );
    expect(github.comments[0]!.body).toContain("The patch is in #2.");

    expect((await report(proposal)).outputs.pull_request).toBe("2");
    github.pulls[1]!.state = "closed";
    expect((await report(proposal)).summary).toContain("#2, which was closed");
    expect(github.pulls).toHaveLength(2);
  });

  test("follows a push, and gets auto-merge only while it holds just the verified patch", async () => {
    const { report, proposing, repository, github } = await scene({ base: { "cart.js": CART, "notes.md": "" } });
    const again = async (): Promise<string> => (await report(proposing(MEND), { auto_merge: true })).summary;

    github.before = (route) => {
      if (route === "enablePullRequestAutoMerge") throw new Error("Pull request is in clean status");
    };
    expect(await again()).toContain("Auto-merge could not be turned on: `Pull request is in clean status`");
    github.before = () => {};
    expect(await again()).toContain("The patch is in #1. Auto-merge is on.");
    const { head } = github.pulls[0]!;
    expect(repository.show(head, "cart.js")).toBe(MENDED);
    const expectedHeadOid = repository.git("rev-parse", head);
    expect(github.autoMerges).toMatchObject([{ pullRequestId: "PR_1", expectedHeadOid, mergeMethod: "MERGE" }]);

    fs.writeFileSync(path.join(repository.root, "notes.md"), "from an earlier step");
    expect(await again()).toContain("Auto-merge is off");
    repository.git("restore", "notes.md");
    repository.git("branch", "-f", head, repository.git("commit-tree", `${head}^{tree}`, "-p", head, "-m", "More"));
    await again();
    expect([github.autoMerges.length, github.pulls.length, github.comments]).toEqual([1, 1, []]);
  });
});

describe("the comment", () => {
  test("is found past the first page and an imitation, and says when the command passes again", async () => {
    const { report, github } = await scene(IN_DIFF);
    github.login = "shop-app[bot]";
    expect(await report(null)).toMatchObject({ status: 0, outputs: { status: "not_failing", patch_file: "" } });
    expect(github.comments).toEqual([]);
    await report(unfixed());
    const own = github.comments.pop()!;
    const { body } = own;
    for (let id = 1; id <= 100; id++) github.comments.push({ id, body, user: { login: "mallory" } });
    github.comments.push({ ...own, id: 101 });

    await report(null);

    expect(github.comments.filter((comment) => comment.body !== body)).toMatchObject([{ id: 101 }]);
    expect(github.comments[100]!.body).toContain("## Not failing");
  });

  test("keeps text from tests as text, within GitHub's limit", async () => {
    const { report, proposing, github } = await scene(OUTSIDE_DIFF);
    const title = "@ada fixes #7\n::add-mask::x `@kept`";
    const notes = Array.from({ length: 2000 }, () => "<!-- a long note for @acme/all, about GH-7 -->");

    const { log, summary } = await report(proposing(MEND, { title, notes }));

    expect(log.split("\n")).toEqual([expect.stringMatching(/^::error title=dbg::/), ""]);
    for (const text of [summary, github.comments[0]!.body, github.pulls[1]!.body!]) {
      expect(text).toContain("`@kept`");
      expect(text).not.toMatch(/@a|#7|GH-7/);
    }
    expect(github.comments[0]!.body).toMatch(/```diff.*<details>.*too long to show.*<\/details>\n$/s);
  });
});

describe("when it cannot post", () => {
  const readOnly = (route: string): void => {
    if (!route.startsWith("GET")) throw new Refusal(403, "Resource not accessible by integration");
  };

  test.each([
    { fork: true, says: "a fork's token is read-only", warns: false },
    { fork: false, says: "needs `pull-requests: write`", warns: true },
  ])("the summary has the patch, and says: $says", async ({ fork, says, warns }) => {
    const { report, proposing, github } = await scene({ ...IN_DIFF, fork });
    github.before = readOnly;
    const { status, summary, log, outputs } = await report(proposing(MEND), { fail_on: "never" });
    expect([status, outputs.status, log.includes("::warning")]).toEqual([0, "fixed", warns]);
    expect(summary).toMatch(new RegExp(`${says}.*\`\`\`diff`, "s"));
  });

  test("it waits out a short rate limit, and not a long one", async () => {
    const { report, proposing, github } = await scene(IN_DIFF);
    const limits = [new Refusal(403, "You have exceeded a secondary rate limit", { "retry-after": "0" })];
    const spent = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.round(Date.now() / 1000) + 3600) };
    github.before = (route) => {
      if (route.endsWith("/reviews") && limits.length > 0) throw limits.pop();
      if (route.includes("/issues/")) throw new Refusal(403, "API rate limit exceeded", spent);
    };
    expect((await report(proposing(MEND))).summary).toMatch(/suggested change\. It could not comment: .*exceeded`\.\n/);
  });

  test("it leaves alone a head that has moved, and a checkout of something else", async () => {
    const { report, proposing, repository, github } = await scene(IN_DIFF);
    repository.commit({});
    expect((await report(proposing(MEND))).summary).toContain("the checkout is not of");
    repository.git("branch", "-f", "feature");
    repository.git("switch", "-q", "--detach", "HEAD^");
    expect((await report(proposing(MEND))).summary).toContain("the branch has moved on");
    expect(github.writes).toEqual([]);
  });
});
