import { useMemo } from "preact/hooks";
import type { Look } from "../../art";
import { type Ask, type Asked, aboutLiking } from "./asking";
import { Meter } from "./Meter";
import { EVERYONE, type Focus, type Moment } from "./moment";
import type { Reel } from "./reel";
import { Sociogram } from "./Sociogram";

export interface PanelProps {
  reel: Reel;
  moment: Moment;
  look: (who: string) => Look;
  ask: Ask;
  onFocus: (change: Focus) => void;
}

/** A list's options, made again only when its keys change, since there may be thousands. */
export function useOptions(keys: string[], nameOf: (key: string) => string) {
  const all = keys.join("\n");
  return useMemo(
    () =>
      keys
        .map((key) => ({ key, name: nameOf(key) }))
        .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
        .map(({ key, name }) => (
          <option key={key} value={key}>
            {name}
          </option>
        )),
    // eslint-disable-next-line hooks/exhaustive-deps -- `all` stands for both
    [all],
  );
}

/** Who likes whom, and who counts for how much, in truth or in one member's view. */
export function Group({ reel, moment, look, ask, onFocus }: PanelProps) {
  const { group, groups, members, people, viewer, time_ms } = moment;
  const name = (who: string) => reel.name(who);
  const groupOptions = useOptions(groups, (key) => {
    const title = reel.groupName(key);
    return /^\d+$/.test(title) ? `Group ${title}` : title;
  });
  const viewerOptions = useOptions(members, (who) => `As ${name(who)} sees it`);
  const highest = Math.max(50, ...people.map(({ position = 0 }) => position));

  function askPosition(who: string, text: string) {
    const others = people.filter(({ key }) => key !== who);
    const sides = others.flatMap(({ key, name }): Asked["sides"] => [
      [`Influence over ${name}`, { of: who, towards: key, about: "influence" }],
      ...aboutLiking((who) => reel.name(who), key, who, viewer).sides,
    ]);
    const view = viewer ? `in ${name(viewer)}’s view` : "on average over the members’ views";
    const lead = `${text} of the group’s standing, ${view}. It comes from influence over the others, and from their liking.`;
    ask({ title: `Position of ${name(who)}`, lead, sides, at_ms: time_ms });
  }

  return (
    <section class="panel stack group-panel" aria-label="The group">
      <div class="group-choices">
        <select
          aria-label="Group"
          value={group}
          onChange={({ currentTarget }) => onFocus({ group: currentTarget.value })}
        >
          {groupOptions}
          <option value={EVERYONE}>Everyone</option>
        </select>
        <select
          aria-label="Whose view"
          value={viewer ?? ""}
          disabled={!group}
          onChange={({ currentTarget }) => onFocus({ viewer: currentTarget.value })}
        >
          <option value="">As it truly is</option>
          {viewerOptions}
        </select>
      </div>
      {people.length === 0 && <p class="soft">Nobody is here at this moment.</p>}
      <Sociogram
        {...{ moment, look }}
        onPerson={(who) => onFocus({ who })}
        onTie={(from, to) => ask(aboutLiking(name, from, to, viewer))}
      />
      {people.length < members.length && (
        <p class="soft small">
          The {people.length} of {members.length} who matter most to {name(moment.mind?.who ?? "")}.
        </p>
      )}
      {group && people.length > 1 && (
        <div role="group" aria-label="Positions">
          <h2 class="minor">Positions{viewer && `, as ${name(viewer)} sees them`}</h2>
          {people.map(({ key, name, position = 0 }) => {
            const text = `${position.toFixed(0)}%`;
            return (
              <Meter
                key={key}
                label={name}
                text={text}
                share={position / highest}
                onClick={() => askPosition(key, text)}
              />
            );
          })}
        </div>
      )}
    </section>
  );
}
