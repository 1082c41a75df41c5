import type { World } from "camarade";
import { EmotionBackdrop, Portrait, lookOf } from "../../art";
import { loadEngine } from "../../engine/load";
import { ROUTES, type Route } from "../../routes";
import { Await, Icon } from "../../ui";
import { Welcome } from "./Welcome";
import "./home.css";

export default function Home() {
  return (
    <div class="page home">
      <header>
        <h1>
          Characters who <em>remember</em> how you treat them
        </h1>
        <p class="soft">
          Camarade is an engine that gives game characters a social life. It is running in this
          page.
        </p>
      </header>
      <Await load={loadEngine}>
        {({ World }) => (
          <>
            <Welcome Engine={World} />
            <nav class="doors" aria-label="Where to go next">
              {ROUTES.map((route) => (
                <Door key={route.path} route={route} Engine={World} />
              ))}
            </nav>
          </>
        )}
      </Await>
      <footer class="soft">
        Everything here runs on your device, and nothing is sent anywhere.
      </footer>
    </div>
  );
}

function Door({ route, Engine }: { route: Route; Engine: typeof World }) {
  const expression = Engine.expressionOf({ emotion: route.face, intensity: 0.9 });
  return (
    <a class="door panel" href={`#/${route.path}`}>
      <div class="door-arch">
        <svg viewBox="0 0 240 240" aria-hidden>
          <EmotionBackdrop style={expression.balloon} />
        </svg>
        <Portrait look={lookOf(route.path)} pose={{ expression }} />
      </div>
      <div>
        <h2>
          {route.title} <Icon name="next" />
        </h2>
        <p class="soft">{route.blurb}</p>
      </div>
    </a>
  );
}
