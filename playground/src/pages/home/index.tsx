import { Stage, Temple } from "../../art";

export default function Home() {
  return (
    <div class="page">
      <h1>Characters who remember how you treat them</h1>
      <div class="framed">
        <Stage
          label="A temple chamber with a portal"
          view={[-200, 0, 1600, 700]}
          backdrop={<Temple />}
          frame={() => ({ time_ms: 0, actors: [] })}
        />
      </div>
    </div>
  );
}
