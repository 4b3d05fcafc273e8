import * as bindings from "#wasm/full.js";
import { serve } from "./serve.js";

serve(bindings);
