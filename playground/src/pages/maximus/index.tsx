export default function Page() {
  return <h1>Maximus</h1>;
}
