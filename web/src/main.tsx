import { render } from "preact";

render(<h1>Shapeparty</h1>, document.getElementById("app") ?? document.body);
