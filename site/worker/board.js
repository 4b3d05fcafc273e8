import * as bindings from "#wasm/board.js";
import { serve } from "./serve.js";

serve(bindings);
