// Turns a match's events into the words that float over it, and keeps its score.

import type { Told } from "camarade";
import { type Pair, type Seat, across, pair } from "./conditions";
import type { Fighter } from "./moment";

export interface Remark {
  /** Over her head, in her balloon, on her meter, or across the arena. */
  place: "head" | "speech" | "meter" | "banner";
  seat: Seat;
  tone: "hit" | "guard" | "feint" | "good" | "dull";
  text: string;
  since_ms: number;
  lasts_ms: number;
}

export const TALLIED = ["attacks", "hits", "feints", "defences", "wishes"] as const;
type Tally = Record<(typeof TALLIED)[number], number>;

const LASTS_MS = { head: 850, speech: 2000, meter: 1600, banner: 1700 };
/** From the last blow to the result, its slow part included. */
const CURTAIN_MS = 4600;
/** The boredom at which a move that cost her something is put down to that. */
export const BORED = 0.25;

export class Commentary {
  remarks: Remark[] = [];
  tallies = pair((): Tally => ({ attacks: 0, hits: 0, feints: 0, defences: 0, wishes: 0 }));
  won: { seat: Seat; onPoints: boolean; time_ms: number } | undefined;
  #now_ms = 0;
  #lastHit_ms: Pair<number> = [-1, -1];

  constructor(private readonly cast: Pair<Fighter>) {}

  /** The seat of a duelist, or of the one whom an audience favours. */
  seatOf(key: string): Seat {
    return key === this.cast[0].who || key === this.cast[0].claque ? 0 : 1;
  }

  hear(events: Told[], now_ms: number) {
    this.#now_ms = now_ms;
    this.remarks = this.remarks.filter((remark) => now_ms < remark.since_ms + remark.lasts_ms);
    for (const event of events) this.#note(event);
  }

  #say(place: Remark["place"], seat: Seat, tone: Remark["tone"], text: string, lasts_ms = 0) {
    const isReplaced = (old: Remark) =>
      old.place === place && (old.seat === seat || place === "banner" || place === "speech");
    if (this.#now_ms < 0) return;
    lasts_ms = Math.max(lasts_ms, LASTS_MS[place]);
    this.remarks = this.remarks.filter((old) => !isReplaced(old));
    this.remarks.push({ place, seat, tone, text, since_ms: this.#now_ms, lasts_ms });
  }

  #note(event: Told) {
    if (event.type === "wish_ended" && event.granted_by) {
      const seat = this.seatOf(event.audience);
      this.tallies[seat].wishes++;
      this.#say("meter", seat, "good", "Wish granted!");
    } else if (event.type === "reacted") {
      const seat = this.seatOf(event.audience);
      if (event.to !== this.cast[seat].who || event.delta > 0) return;
      if (event.boredom >= BORED) this.#say("meter", seat, "dull", "Seen it before…");
      else if (this.#lastHit_ms[seat] === event.time_ms) {
        this.#say("meter", seat, "dull", "Too one-sided…");
      }
    } else if ("who" in event && event.who) {
      this.#noteDeed(event, this.seatOf(event.who));
    }
  }

  #noteDeed(event: Told, seat: Seat) {
    const other = across(seat);
    const [name, otherName] = [this.cast[seat].name, this.cast[other].name];
    switch (event.type) {
      case "attacked":
        this.tallies[seat].attacks++;
        if (event.result === "missed") {
          this.#say("head", seat, "dull", "Too far");
        } else if (event.result === "hit") {
          this.tallies[seat].hits++;
          this.#lastHit_ms[seat] = event.time_ms;
          this.#say("head", other, "hit", event.heavy ? "Smash!" : "Hit!");
        } else {
          this.tallies[other].defences++;
          this.#say("head", other, "guard", event.result === "blocked" ? "Block!" : "Dodge!");
        }
        break;
      case "feinted":
        this.tallies[seat].feints++;
        this.#say("head", seat, "feint", "Feint!");
        break;
      case "said":
        this.#say("speech", seat, "good", event.text, event.duration_ms);
        break;
      case "finish_opened":
        this.#say("banner", seat, "good", `Finish it, ${name}!`);
        break;
      case "finish_closed":
        if (event.turned) this.#say("banner", other, "guard", `${otherName} turns it!`);
        else this.#say("meter", seat, "dull", "The moment has passed");
        break;
      case "won":
        this.won = { seat, onPoints: event.on_points, time_ms: event.time_ms };
        this.remarks = [];
        this.#say("banner", seat, "good", `${name} wins!`, CURTAIN_MS);
    }
  }
}
