export default function Page() {
  return <h1>Coach</h1>;
}
