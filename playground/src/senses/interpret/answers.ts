// Words that mean yes or no only as the answer to one kind of question.

import { clausesOf, denies, plain } from "./text";

const LEAVE =
  /^(?:(?:oh|well|y|ye[aps]h?|yup|aye|sure|ok|okay|all ?right|fine|of course|certainly|absolutely|definitely|please(?: do)?|go (?:on|ahead)(?: then)?|you (?:may|can)|i (?:agree|consent)|why not|that is (?:fine|ok|okay)|(?:remember|keep) (?:it|me|my face)|thanks|thank you)(?: |$))+$/;
const MERE_MANNERS = /^(?:(?:oh|well|thanks|thank you)(?: |$))+$/;

/**
 * Only a plain yes gives leave: not "okay, wait", "is that ok?" or "sure, but don't store it".
 * To "do you mind?", "I don't mind" is one too.
 */
export function consentIn(text: string, hasNo: boolean) {
  const words = plain(text).replace(/\bi (?:do|would) not mind\b|\bno problem\b/, "fine");
  const isQuestion = text.replace(/why not\?/i, "").includes("?");
  if (LEAVE.test(words) && !MERE_MANNERS.test(words) && !isQuestion) return "yes";
  return hasNo || /\b(?:do not|never) (?:keep|store|save|remember)\b/.test(words)
    ? "no"
    : undefined;
}

const FOR =
  /\b(?:funny|hilarious|(?:love|like|enjoy) (?:it|that|them|those)|sometimes|often|always|all the time|once|maybe|probably|(?:kind|sort) of|kinda|a (?:bit|little|lot)|very|(?:ha ?){2,}|lol)\b/;
const AGAINST = /\b(?:hate|boring|stupid|awful|unfunny|rarely|seldom|meh|never)\b/;

/** What she thinks of a thing. Words about the listener are no opinion of it. */
export function opinionIn(text: string) {
  const clause = clausesOf(text).findLast((it) => FOR.test(it) || AGAINST.test(it)) ?? "";
  const found = FOR.exec(clause) ?? AGAINST.exec(clause);
  if (!found || /\byour?\b/.test(clause)) return undefined;
  return FOR.test(clause) !== denies(clause.slice(0, found.index)) ? "yes" : "no";
}
