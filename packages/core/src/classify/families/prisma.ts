import { read, textOf, type Facts } from "../facts.js";
import { table, type Finding } from "../kinds.js";
import { bySqlState } from "./postgres.js";

export const prismaCodes = table("prisma", {
  network: "P1001 P1017 P5010",
  timeout: "P1002 P1008 P2024 P6004",
  throttled: "P5011",
  contended: "P2034",
  conflict: "P1009 P2002 P3005 P3009",
  invalid: "P2000 P2003 P2004 P2005 P2006 P2007 P2011 P2012 P2013 P2014 P2019 P2020 P2023 P2029 P2033",
  denied: "P1000 P1010",
  missing: "P2001 P2015 P2018 P2025",
  crowded: "P2037",
  misconfigured: "P1003 P1011 P1012 P1013 P1015 P2031 P6001",
  bug: "P1014 P1016 P2008 P2009 P2016 P2017 P2021 P2022 P2026 P2030 P2035",
});

const classes = table("prisma", { invalid: "PrismaClientValidationError", bug: "PrismaClientRustPanicError" });

export function prisma({ value, code, names, message }: Facts): Finding | undefined {
  // A raw query's failure holds the database's own code.
  if (code === "P2010") return bySqlState(textOf(read(value, "meta", "code")), message);
  if (code === "P2028") {
    const late = /timeout|expired|given time/.test(message);
    return { type: late ? "TIMEOUT" : "BUG", retryable: late, rule: "prisma:P2028" };
  }
  return prismaCodes(code, read(value, "errorCode")) ?? classes(...names);
}
