/** How a match is won, in three lines for a newcomer. */
export function Rules({ hasClaques, canFeint }: { hasClaques: boolean; canFeint: boolean }) {
  return (
    <ol class="duel-rules">
      <li>
        <b>Fill your meter.</b>{" "}
        {hasClaques
          ? "Land blows, vary your moves, and do what your side of the crowd calls for."
          : "Each hit adds to it, and a heavy one adds twice as much."}
      </li>
      <li>
        <b>Watch the red fan.</b> Block or dodge just before it fills.
        {canFeint && " Feint out of your own wind-up, then punish the flinch."}
      </li>
      <li>
        <b>Finish it.</b> With a full meter, one hit wins, unless it is blocked or dodged.
      </li>
    </ol>
  );
}
