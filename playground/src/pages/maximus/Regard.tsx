/** The scenario's bands in order, each with its words. The last is the one that opens the gate. */
const LIKES = { hostile: "Hostile", cold: "Cold", wary: "Wary", civil: "Civil", fond: "Fond" };
const KNOWS = { stranger: "A stranger", a_face: "A face", known: "Known" };

function Steps({ label, steps, at }: { label: string; steps: Record<string, string>; at: string }) {
  return (
    <div class="maximus-steps">
      <b>{label}</b>
      <ol aria-label={label}>
        {Object.entries(steps).map(([key, words]) => (
          <li key={key} aria-current={key === at}>
            {words}
          </li>
        ))}
      </ol>
    </div>
  );
}

interface Props {
  attraction: number;
  likes: string | null;
  knows: string | null;
}

export function Regard({ attraction, likes, knows }: Props) {
  return (
    <section class="panel stack" aria-label="What he thinks of you">
      <div class="row spread">
        <h2>What he thinks of you</h2>
        <b class="maximus-attraction" title="His attraction for you, from -100 to 100">
          {attraction > 0 ? `+${attraction}` : attraction}
        </b>
      </div>
      <Steps label="He is" steps={LIKES} at={likes ?? "wary"} />
      <Steps label="You are" steps={KNOWS} at={knows ?? "stranger"} />
      <p class="soft">He opens the gate once he is fond of you, and you are known.</p>
    </section>
  );
}
