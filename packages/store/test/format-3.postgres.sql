-- The same store as format-3.sql, as PostgreSQL holds it. Never edit it: every later version must open it.
CREATE SCHEMA dbg;
CREATE TABLE dbg.audit (
    seq bigint NOT NULL,
    proposal_id text NOT NULL,
    entry text NOT NULL,
    scope text DEFAULT ''::text NOT NULL
);
CREATE SEQUENCE dbg.audit_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE dbg.audit_seq_seq OWNED BY dbg.audit.seq;
CREATE TABLE dbg.batches (
    seq bigint NOT NULL,
    scope text NOT NULL,
    id text NOT NULL,
    hash text NOT NULL,
    received_at text NOT NULL,
    digest text
);
CREATE SEQUENCE dbg.batches_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE dbg.batches_seq_seq OWNED BY dbg.batches.seq;
CREATE TABLE dbg.lessons (
    id text NOT NULL,
    decided_at text NOT NULL,
    record text NOT NULL,
    scope text DEFAULT ''::text NOT NULL
);
CREATE TABLE dbg.logs (
    scope text NOT NULL,
    version bigint NOT NULL,
    asked bigint NOT NULL,
    status text NOT NULL,
    digest text
);
CREATE TABLE dbg.patterns (
    scope text NOT NULL,
    id text NOT NULL,
    rank bigint NOT NULL,
    count bigint NOT NULL,
    record text NOT NULL
);
CREATE TABLE dbg.proposals (
    seq bigint NOT NULL,
    id text NOT NULL,
    project text NOT NULL,
    fingerprint text NOT NULL,
    status text NOT NULL,
    created_at text NOT NULL,
    record text NOT NULL,
    journal text NOT NULL,
    scope text DEFAULT ''::text NOT NULL,
    rank bigint DEFAULT 0 NOT NULL
);
CREATE SEQUENCE dbg.proposals_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE dbg.proposals_seq_seq OWNED BY dbg.proposals.seq;
CREATE TABLE dbg.run_events (
    run_id text NOT NULL,
    number bigint NOT NULL,
    event text NOT NULL
);
CREATE TABLE dbg.runs (
    seq bigint NOT NULL,
    id text NOT NULL,
    scope text NOT NULL,
    status text NOT NULL,
    once text,
    job text NOT NULL,
    beats integer NOT NULL,
    events integer NOT NULL,
    ended_at text,
    record text NOT NULL,
    answer text
);
CREATE SEQUENCE dbg.runs_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE dbg.runs_seq_seq OWNED BY dbg.runs.seq;
CREATE TABLE dbg.store_format (
    version integer NOT NULL
);
ALTER TABLE ONLY dbg.audit ALTER COLUMN seq SET DEFAULT nextval('dbg.audit_seq_seq'::regclass);
ALTER TABLE ONLY dbg.batches ALTER COLUMN seq SET DEFAULT nextval('dbg.batches_seq_seq'::regclass);
ALTER TABLE ONLY dbg.proposals ALTER COLUMN seq SET DEFAULT nextval('dbg.proposals_seq_seq'::regclass);
ALTER TABLE ONLY dbg.runs ALTER COLUMN seq SET DEFAULT nextval('dbg.runs_seq_seq'::regclass);
INSERT INTO dbg.audit VALUES (1, 'n7vetd0g', '{"proposalId":"n7vetd0g","action":"created","actor":"dbg analyze","at":"2026-12-25T19:40:36.103Z","reason":null,"alternative":null,"detail":null}', 'shop');
INSERT INTO dbg.batches VALUES (1, 'shop', 'lqNkM7XqQqv6Nnq5cJesUjJfkHmzorx2x1uk_V1Njh4', 'lqNkM7XqQqv6Nnq5cJesUjJfkHmzorx2x1uk_V1Njh4', '2026-12-25T19:40:35.934Z', NULL);
INSERT INTO dbg.logs VALUES ('shop', 2, 1, '{"analyzedAt":"2026-12-25T19:40:41.118Z","answered":1,"executions":3,"errors":3,"notes":[]}', '{"schemaVersion":1,"tally":{"services":{"map":[["api",{"name":"api","first":1798227633895,"last":1798227635887,"slots":{"map":[[2997046,{"count":0,"sum":0,"squares":0,"most":-9007199254740991,"successes":0,"failures":3}]]},"metrics":{"map":[]},"since":{"map":[]}}]]},"groups":{"map":[[539434245868927,{"key":539434245868927,"service":"api","type":"TypeError","template":"Cannot read properties of undefined (reading <*>)","frames":[{"location":"/app/last.js","line":2,"column":29,"function":"last"}],"isRateLimit":false,"count":3,"first":1798227633895,"last":1798227635887,"times":[1798227635887,1,1798227634894,1,1798227633895,1],"sample":{"type":"TypeError","message":"Cannot read properties of undefined (reading ''name'')","stack":"TypeError: Cannot read properties of undefined (reading ''name'')\n    at last (/app/last.js:2:29)"}}]]},"earlier":{"set":[]},"rows":[],"inside":{"count":3,"first":1798227633895,"last":1798227635887},"outside":{"count":0,"first":9007199254740991,"last":0},"undated":0,"ungrouped":0,"unchecked":0},"samples":{"map":[[539434245868927,[{"time":1798227635887,"thrown":{"type":"TypeError","message":"Cannot read properties of undefined (reading ''name'')","stack":"TypeError: Cannot read properties of undefined (reading ''name'')\n    at last (/app/last.js:2:29)"}},{"time":1798227634894,"thrown":{"type":"TypeError","message":"Cannot read properties of undefined (reading ''name'')","stack":"TypeError: Cannot read properties of undefined (reading ''name'')\n    at last (/app/last.js:2:29)"}},{"time":1798227633895,"thrown":{"type":"TypeError","message":"Cannot read properties of undefined (reading ''name'')","stack":"TypeError: Cannot read properties of undefined (reading ''name'')\n    at last (/app/last.js:2:29)"}}]]]}}');
INSERT INTO dbg.patterns VALUES ('shop', '15904c26cd1244', 20000, 3, '{"type":"recurring_error","agent":"api","error_type":"TypeError","message":"Cannot read properties of undefined (reading <*>)","count":3,"impact":"HIGH","first_seen":"2026-12-25T19:40:33.895Z","last_seen":"2026-12-25T19:40:35.887Z","detail":"3 occurrences within 24 hours","series":[1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1],"id":"15904c26cd1244","proposal":"n7vetd0g","range":{"start":"2026-12-25T19:40:33.895Z","end":"2026-12-25T19:40:35.887Z"},"samples":[{"at":"2026-12-25T19:40:35.887Z","text":"TypeError: Cannot read properties of undefined (reading ''name'')\n    at last (/app/last.js:2:29)"},{"at":"2026-12-25T19:40:34.894Z","text":"TypeError: Cannot read properties of undefined (reading ''name'')\n    at last (/app/last.js:2:29)"},{"at":"2026-12-25T19:40:33.895Z","text":"TypeError: Cannot read properties of undefined (reading ''name'')\n    at last (/app/last.js:2:29)"}]}');
INSERT INTO dbg.proposals VALUES (1, 'n7vetd0g', '/srv/shop', '15b0ab76201faf', 'open', '2026-12-25T19:40:36.102Z', '{"failure":{"kind":"fails","exitCode":1,"runners":[],"symptom":{"type":"TypeError","message":"Cannot read properties of undefined (reading ''name'')","frames":[{"file":"last.js","line":2},{"file":"test.js","line":3}]},"failingTests":[],"passingTests":0,"runs":4,"failures":4,"durationMs":85,"output":"/srv/shop/last.js:2\n  return items[items.length].name;\n                             ^\n\nTypeError: Cannot read properties of undefined (reading ''name'')\n    at last (/srv/shop/last.js:2:30)\n    at Object.<anonymous> (/srv/shop/test.js:3:14)\n    at Module._compile (node:internal/modules/cjs/loader:1521:14)\n    at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)\n    at Module.load (node:internal/modules/cjs/loader:1266:32)\n    at Module.load (/opt/dbg/dist/node-probe.cjs:102:12)\n    at Module._load (node:internal/modules/cjs/loader:1091:12)\n    at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)\n    at node:internal/main/run_main_module:28:49\n\nNode.js v20.20.2\n"},"suspects":[{"file":"last.js","line":2,"score":1,"reasons":["an edit here passes the quick checks","runs before the failure","the error is thrown here"],"code":[{"line":1,"text":"exports.last = function last(items) {"},{"line":2,"text":"  return items[items.length].name;"},{"line":3,"text":"};"}],"observed":{"failingTest":null,"passingTest":null,"values":[{"expression":"items[items.length]","failing":"undefined","passing":null},{"expression":"items","failing":"[ { name: ''a'' }, { name: ''b'' } ]","passing":null},{"expression":"items.length","failing":"2","passing":null}]}},{"file":"last.js","line":1,"score":0.198,"reasons":["runs before the failure"],"code":[{"line":1,"text":"exports.last = function last(items) {"},{"line":2,"text":"  return items[items.length].name;"}],"observed":{"failingTest":null,"passingTest":null,"values":[{"expression":"exports","failing":"{}","passing":null}]}}],"hypotheses":[{"claim":"in last(), `items.length` should be `items.length - 1`","prediction":"with that changed, the command passes","verdict":"confirmed","experiment":"patch","causeClass":"logic","location":{"file":"last.js","line":2},"confidence":0.95},{"claim":"a small edit to `exports.last = function last(items) {` at last.js:1 is all that is needed","prediction":"an edit there mends the failure and breaks no test","experiment":"patch","causeClass":"logic","location":{"file":"last.js","line":1},"verdict":"untested","confidence":0.26}],"tried":[{"family":"missing-call","candidates":23},{"family":"null-guard","candidates":11},{"family":"off-by-one","candidates":4},{"family":"borrowed","candidates":4},{"family":"related-call","candidates":1},{"family":"like-places","candidates":1},{"family":"negation","candidates":1}],"iterations":1,"stoppedBy":null,"durationMs":3797,"schemaVersion":1,"id":"n7vetd0g","project":"/srv/shop","origin":{"kind":"logs","command":["node","test.js"],"cwd":"."},"fingerprint":"15b0ab76201faf","createdAt":"2026-12-25T19:40:36.102Z","status":"open","remedy":{"claim":"in last(), `items.length` should be `items.length - 1`","cause":{"file":"last.js","line":2,"column":16,"length":12,"code":[{"line":1,"text":"exports.last = function last(items) {"},{"line":2,"text":"  return items[items.length].name;"},{"line":3,"text":"};"}]},"patch":{"diff":"diff --git a/last.js b/last.js\n--- a/last.js\n+++ b/last.js\n@@ -1,3 +1,3 @@\n exports.last = function last(items) {\n-  return items[items.length].name;\n+  return items[items.length - 1].name;\n };\n","files":[{"file":"last.js","change":"modify","encoding":"utf8","hunks":[{"oldStart":1,"newStart":1,"lines":[" exports.last = function last(items) {\n","-  return items[items.length].name;\n","+  return items[items.length - 1].name;\n"," };\n"]}]}]},"proposer":"search","strategy":"direct","family":"off-by-one","checks":[{"name":"command","passed":true,"detail":"`node test.js` passes on two fresh copies"}],"pattern":{"language":"javascript","unit":"expression","before":"_1.length","after":"_1.length - 1","variables":[],"context":{"form":"a[«a.length»]","levels":1,"words":null,"home":"5d9985cfe37c"}}},"alternatives":[],"confidence":{"value":0.69,"basis":"from the logs, in five parts","method":"The weighted mean of five parts, each worked out from the evidence that it names. It is not calibrated.","calibrated":false},"notes":[],"siblings":[],"test":{"patch":{"diff":"diff --git a/test/last.regression.test.js b/test/last.regression.test.js\nnew file mode 100644\n--- /dev/null\n+++ b/test/last.regression.test.js\n@@ -0,0 +1,7 @@\n+const assert = require(\"node:assert/strict\");\n+const test = require(\"node:test\");\n+const { last } = require(\"../last.js\");\n+\n+test(\"last() does not throw TypeError\", () => {\n+  assert.deepEqual(last([{ name: \"a\" }, { name: \"b\" }]), \"b\");\n+});\n","files":[{"file":"test/last.regression.test.js","change":"create","encoding":"utf8","hunks":[{"oldStart":1,"newStart":1,"lines":["+const assert = require(\"node:assert/strict\");\n","+const test = require(\"node:test\");\n","+const { last } = require(\"../last.js\");\n","+\n","+test(\"last() does not throw TypeError\", () => {\n","+  assert.deepEqual(last([{ name: \"a\" }, { name: \"b\" }]), \"b\");\n","+});\n"]}]}]},"command":["node","--test","test/last.regression.test.js"],"checks":[{"name":"fails_before","passed":true,"detail":"without the patch it fails with the same TypeError"},{"name":"passes_after","passed":true,"detail":"with the patch it passes"}],"detail":"test/last.regression.test.js calls last() with the values of the crash, and expects what the patched code returns."},"prevention":"No test case caught `return items[items.length].name` (last.js:2): one with a check of the first and the last item would have.","outcome":"fixed","title":"TypeError in api: Cannot read properties of undefined (reading <*>)","causeClass":"logic","related":[{"kind":"code","title":"last","file":"last.js","line":1,"depth":0},{"kind":"test","title":"test.js","file":"test.js","line":1,"depth":0},{"kind":"commit","title":"Start","file":"last.js","line":null,"depth":0}],"attempts":[{"iteration":1,"tier":"fundamental_rethink","proposer":"search","strategy":"direct","outcome":"passed","detail":"in last(), `items.length` should be `items.length - 1`","diff":null,"durationMs":2716}],"analysis":{"patterns":[{"type":"recurring_error","agent":"api","error_type":"TypeError","message":"Cannot read properties of undefined (reading <*>)","count":3,"impact":"HIGH","first_seen":"2026-12-25T19:40:33.895Z","last_seen":"2026-12-25T19:40:35.887Z","detail":"3 occurrences within 24 hours","series":[1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1]}],"subject":{"version":1,"kind":"fault","service":"api","place":7100266193822024,"wordings":[130698131128215],"otherLines":[],"rise":null,"count":3,"executions":3},"updatedAt":"2026-12-25T19:40:41.098Z","readUntil":"2026-12-25T19:40:41.076Z","error":{"type":"TypeError","message":"Cannot read properties of undefined (reading ''name'')","stack":"TypeError: Cannot read properties of undefined (reading ''name'')\n    at last (/app/last.js:2:29)"},"impact":["3 executions failed so.","The first was at 2026-12-25T19:40:33.895Z, and the last at 2026-12-25T19:40:35.887Z."],"evidence":["It is thrown in `last` at `/app/last.js:2`, which is `last.js:2` here.","Commit 46570ae of 2026-12-25 changed that line before the first occurrence: Start","In a sandbox, `node test.js` fails with this very error."],"location":{"file":"last.js","line":2,"code":[{"line":1,"text":"exports.last = function last(items) {"},{"line":2,"text":"  return items[items.length].name;"},{"line":3,"text":"};"}]},"about":null,"rootCause":"in last(), `items.length` should be `items.length - 1`. With that changed, the error is gone.","options":[{"title":"Apply the verified patch","detail":"in last(), `items.length` should be `items.length - 1`.","confidence":0.95},{"title":"Take back commit 46570ae","detail":"\"Start\" changed the failing line shortly before the first occurrence. That is all that speaks against it: `git show 46570ae`.","confidence":null}],"expected":["Without it, these logs would hold 3 failures fewer."],"verification":["Apply the patch with `dbg proposals accept n7vetd0g`, and run `node test.js`.","Deploy it, and run `dbg analyze` on the later logs of api. It records that it has stopped once 20 further executions are without it."],"risk":{"level":"LOW","issues":["The patch is verified only by `node test.js`, and not by the requests that failed."],"rollback":"`dbg proposals rollback n7vetd0g` takes the patch out again."},"parts":[{"name":"Error Reproducibility","weight":0.3,"value":1,"basis":"a run in a sandbox fails with this very error"},{"name":"Historical Success","weight":0.25,"value":0.5,"basis":"no proposal of this kind has an outcome yet"},{"name":"Impact Clarity","weight":0.2,"value":0.09,"basis":"it has 3 samples"},{"name":"Root Cause Evidence","weight":0.15,"value":1,"basis":"a patch makes the error go away"},{"name":"Solution Simplicity","weight":0.1,"value":1,"basis":"the patch changes one line"}],"outcome":null}}', '{}', 'shop', 20102);
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 1, '{"at":"2026-12-25T19:40:36.125Z","type":"status","status":"queued","message":"Queued by dbg serve."}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 2, '{"at":"2026-12-25T19:40:36.405Z","type":"status","status":"running","message":"A worker has taken it."}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 3, '{"at":"2026-12-25T19:40:36.627Z","type":"stage","stage":"prepare","message":"Cloning the repository"}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 4, '{"at":"2026-12-25T19:40:36.698Z","type":"stage","stage":"reproduce","message":"Running the command in a sandbox"}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 5, '{"at":"2026-12-25T19:40:36.947Z","type":"found","message":"the command fails with TypeError"}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 6, '{"at":"2026-12-25T19:40:36.952Z","type":"stage","stage":"locate","message":"Finding the lines that the failure runs"}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 7, '{"at":"2026-12-25T19:40:37.088Z","type":"stage","stage":"search","message":"Trying edits"}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 8, '{"at":"2026-12-25T19:40:37.399Z","type":"tried","candidates":6,"passing":0}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 9, '{"at":"2026-12-25T19:40:37.880Z","type":"tried","candidates":15,"passing":0}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 10, '{"at":"2026-12-25T19:40:38.355Z","type":"tried","candidates":24,"passing":1}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 11, '{"at":"2026-12-25T19:40:38.357Z","type":"stage","stage":"validate","message":"Checking a patch to last.js:2 on a fresh copy"}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 12, '{"at":"2026-12-25T19:40:38.886Z","type":"tried","candidates":28,"passing":1}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 13, '{"at":"2026-12-25T19:40:39.358Z","type":"tried","candidates":37,"passing":1}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 14, '{"at":"2026-12-25T19:40:39.769Z","type":"tried","candidates":45,"passing":1}');
INSERT INTO dbg.run_events VALUES ('1w5zpjh2', 15, '{"at":"2026-12-25T19:40:40.540Z","type":"status","status":"done","message":"in last(), `items.length` should be `items.length - 1`"}');
INSERT INTO dbg.runs VALUES (1, '1w5zpjh2', 'shop', 'done', 'n7vetd0g', '', 12, 15, '2026-12-25T19:40:40.539Z', '{"schemaVersion":1,"id":"1w5zpjh2","project":"shop","workTree":null,"command":["node","test.js"],"actor":"dbg serve","pattern":{"id":"15904c26cd1244","error":"TypeError: Cannot read properties of undefined (reading ''name'')\n    at last (/app/last.js:2:29)"},"status":"done","attempt":1,"losses":0,"cancelledBy":null,"createdAt":"2026-12-25T19:40:36.123Z","startedAt":"2026-12-25T19:40:36.405Z","endedAt":"2026-12-25T19:40:40.539Z","outcome":"fixed","title":"in last(), `items.length` should be `items.length - 1`","proposal":"n7vetd0g","error":null}', '{"schemaVersion":1,"id":"nx58rbbr","project":"/srv/shop.git","origin":{"kind":"command","command":["node","test.js"],"cwd":"."},"fingerprint":"e469479c5a1afc46","createdAt":"2026-12-25T19:40:40.494Z","status":"open","failure":{"kind":"fails","exitCode":1,"runners":[],"symptom":{"type":"TypeError","message":"Cannot read properties of undefined (reading ''name'')","frames":[{"file":"last.js","line":2},{"file":"test.js","line":3}]},"failingTests":[],"passingTests":0,"runs":4,"failures":4,"durationMs":85,"output":"/srv/shop/last.js:2\n  return items[items.length].name;\n                             ^\n\nTypeError: Cannot read properties of undefined (reading ''name'')\n    at last (/srv/shop/last.js:2:30)\n    at Object.<anonymous> (/srv/shop/test.js:3:14)\n    at Module._compile (node:internal/modules/cjs/loader:1521:14)\n    at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)\n    at Module.load (node:internal/modules/cjs/loader:1266:32)\n    at Module.load (/opt/dbg/dist/node-probe.cjs:102:12)\n    at Module._load (node:internal/modules/cjs/loader:1091:12)\n    at Function.executeUserEntryPoint [as runMain] (node:internal/modules/run_main:164:12)\n    at node:internal/main/run_main_module:28:49\n\nNode.js v20.20.2\n"},"suspects":[{"file":"last.js","line":2,"score":1,"reasons":["an edit here passes the quick checks","runs before the failure","the error is thrown here"],"code":[{"line":1,"text":"exports.last = function last(items) {"},{"line":2,"text":"  return items[items.length].name;"},{"line":3,"text":"};"}],"observed":{"failingTest":null,"passingTest":null,"values":[{"expression":"items[items.length]","failing":"undefined","passing":null},{"expression":"items","failing":"[ { name: ''a'' }, { name: ''b'' } ]","passing":null},{"expression":"items.length","failing":"2","passing":null}]}},{"file":"last.js","line":1,"score":0.198,"reasons":["runs before the failure"],"code":[{"line":1,"text":"exports.last = function last(items) {"},{"line":2,"text":"  return items[items.length].name;"}],"observed":{"failingTest":null,"passingTest":null,"values":[{"expression":"exports","failing":"{}","passing":null}]}}],"hypotheses":[{"claim":"in last(), `items.length` should be `items.length - 1`","prediction":"with that changed, the command passes","verdict":"confirmed","experiment":"patch","causeClass":"logic","location":{"file":"last.js","line":2},"confidence":0.95},{"claim":"a small edit to `exports.last = function last(items) {` at last.js:1 is all that is needed","prediction":"an edit there mends the failure and breaks no test","experiment":"patch","causeClass":"logic","location":{"file":"last.js","line":1},"verdict":"untested","confidence":0.26}],"remedy":{"claim":"in last(), `items.length` should be `items.length - 1`","cause":{"file":"last.js","line":2,"column":16,"length":12,"code":[{"line":1,"text":"exports.last = function last(items) {"},{"line":2,"text":"  return items[items.length].name;"},{"line":3,"text":"};"}]},"patch":{"diff":"diff --git a/last.js b/last.js\n--- a/last.js\n+++ b/last.js\n@@ -1,3 +1,3 @@\n exports.last = function last(items) {\n-  return items[items.length].name;\n+  return items[items.length - 1].name;\n };\n","files":[{"file":"last.js","change":"modify","encoding":"utf8","hunks":[{"oldStart":1,"newStart":1,"lines":[" exports.last = function last(items) {\n","-  return items[items.length].name;\n","+  return items[items.length - 1].name;\n"," };\n"]}]}]},"proposer":"search","strategy":"direct","family":"off-by-one","checks":[{"name":"command","passed":true,"detail":"`node test.js` passes on two fresh copies"}],"pattern":{"language":"javascript","unit":"expression","before":"_1.length","after":"_1.length - 1","variables":[],"context":{"form":"a[«a.length»]","levels":1,"words":null,"home":"5d9985cfe37c"}}},"alternatives":[],"confidence":{"value":0.95,"basis":"the only one of 45 candidates to pass","method":"An estimate of how often such a patch is right, fitted to bugs with known fixes. It rises with how usual the mistake is, and falls with the other patches that pass and the amount of code that the failure runs.","signals":{"merit":0.5,"rivalry":0,"looseness":0,"breadth":0.69}},"tried":[{"family":"missing-call","candidates":23},{"family":"null-guard","candidates":11},{"family":"off-by-one","candidates":4},{"family":"borrowed","candidates":4},{"family":"related-call","candidates":1},{"family":"like-places","candidates":1},{"family":"negation","candidates":1}],"iterations":1,"stoppedBy":null,"notes":[],"durationMs":3797,"siblings":[],"test":{"patch":{"diff":"diff --git a/test/last.regression.test.js b/test/last.regression.test.js\nnew file mode 100644\n--- /dev/null\n+++ b/test/last.regression.test.js\n@@ -0,0 +1,7 @@\n+const assert = require(\"node:assert/strict\");\n+const test = require(\"node:test\");\n+const { last } = require(\"../last.js\");\n+\n+test(\"last() does not throw TypeError\", () => {\n+  assert.deepEqual(last([{ name: \"a\" }, { name: \"b\" }]), \"b\");\n+});\n","files":[{"file":"test/last.regression.test.js","change":"create","encoding":"utf8","hunks":[{"oldStart":1,"newStart":1,"lines":["+const assert = require(\"node:assert/strict\");\n","+const test = require(\"node:test\");\n","+const { last } = require(\"../last.js\");\n","+\n","+test(\"last() does not throw TypeError\", () => {\n","+  assert.deepEqual(last([{ name: \"a\" }, { name: \"b\" }]), \"b\");\n","+});\n"]}]}]},"command":["node","--test","test/last.regression.test.js"],"checks":[{"name":"fails_before","passed":true,"detail":"without the patch it fails with the same TypeError"},{"name":"passes_after","passed":true,"detail":"with the patch it passes"}],"detail":"test/last.regression.test.js calls last() with the values of the crash, and expects what the patched code returns."},"prevention":"No test case caught `return items[items.length].name` (last.js:2): one with a check of the first and the last item would have.","outcome":"fixed","title":"in last(), `items.length` should be `items.length - 1`","causeClass":"logic","related":[{"kind":"code","title":"last","file":"last.js","line":1,"depth":0},{"kind":"test","title":"test.js","file":"test.js","line":1,"depth":0},{"kind":"commit","title":"Start","file":"last.js","line":null,"depth":0}],"attempts":[{"iteration":1,"tier":"fundamental_rethink","proposer":"search","strategy":"direct","outcome":"passed","detail":"in last(), `items.length` should be `items.length - 1`","diff":null,"durationMs":2716}]}');
INSERT INTO dbg.store_format VALUES (3);
SELECT pg_catalog.setval('dbg.audit_seq_seq', 1, true);
SELECT pg_catalog.setval('dbg.batches_seq_seq', 1, true);
SELECT pg_catalog.setval('dbg.proposals_seq_seq', 1, true);
SELECT pg_catalog.setval('dbg.runs_seq_seq', 1, true);
ALTER TABLE ONLY dbg.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY dbg.batches
    ADD CONSTRAINT batches_once UNIQUE (scope, id);
ALTER TABLE ONLY dbg.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY dbg.lessons
    ADD CONSTRAINT lessons_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dbg.logs
    ADD CONSTRAINT logs_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY dbg.patterns
    ADD CONSTRAINT patterns_key PRIMARY KEY (scope, id);
ALTER TABLE ONLY dbg.proposals
    ADD CONSTRAINT proposals_id_key UNIQUE (id);
ALTER TABLE ONLY dbg.proposals
    ADD CONSTRAINT proposals_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY dbg.run_events
    ADD CONSTRAINT run_events_key PRIMARY KEY (run_id, number);
ALTER TABLE ONLY dbg.runs
    ADD CONSTRAINT runs_id_key UNIQUE (id);
ALTER TABLE ONLY dbg.runs
    ADD CONSTRAINT runs_once_key UNIQUE (once);
ALTER TABLE ONLY dbg.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (seq);
CREATE INDEX audit_by_proposal ON dbg.audit USING btree (proposal_id, seq);
CREATE INDEX audit_by_scope_seq ON dbg.audit USING btree (scope, seq);
CREATE INDEX batches_waiting ON dbg.batches USING btree (scope, seq) WHERE (digest IS NOT NULL);
CREATE INDEX patterns_by_rank_count_scope_id ON dbg.patterns USING btree (rank, count, scope, id);
CREATE INDEX proposals_by_age ON dbg.proposals USING btree (created_at, seq);
CREATE INDEX proposals_by_rank_seq ON dbg.proposals USING btree (rank, seq);
CREATE INDEX proposals_by_scope_rank_seq ON dbg.proposals USING btree (scope, rank, seq);
CREATE INDEX proposals_by_scope_status_rank_seq ON dbg.proposals USING btree (scope, status, rank, seq);
CREATE INDEX proposals_by_status ON dbg.proposals USING btree (status, created_at, seq);
CREATE INDEX proposals_by_status_rank_seq ON dbg.proposals USING btree (status, rank, seq);
CREATE INDEX runs_by_scope_seq ON dbg.runs USING btree (scope, seq);
CREATE INDEX runs_by_status_seq ON dbg.runs USING btree (status, seq);
