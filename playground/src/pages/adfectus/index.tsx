export default function Page() {
  return <h1>Adfectus</h1>;
}
