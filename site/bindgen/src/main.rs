//! `wasm-bindgen --target web MODULE --out-dir FOLDER --out-name NAME`. Here it shares
//! `Cargo.lock` with the library, whose version it must have, and leaves out a test runner that
//! takes minutes to build.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder, name] = &Vec::from_iter(std::env::args())[..] else {
        bail!("usage: napkin-bindgen MODULE FOLDER NAME");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)
}
