import type { GameScreens } from "../../ui/game";
import { HowTo } from "./HowTo";
import { Phone } from "./Phone";
import { Playground } from "./Playground";
import { Rules } from "./Rules";
import { Table } from "./Table";
import "./enlarged.css";

export default { Phone, Table, HowTo, Rules, Playground } satisfies GameScreens;
