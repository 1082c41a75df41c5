export default function Page() {
  return <h1>Smile Game</h1>;
}
