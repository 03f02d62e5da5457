//! `bind WASM FOLDER` writes `engine.js`, and the `engine_bg.wasm` that goes with it.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else { return Err("usage: bind WASM FOLDER".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("engine").web(true)?.demangle(false).remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
