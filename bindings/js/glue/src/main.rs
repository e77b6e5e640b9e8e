//! Runs wasm-bindgen's generator, at the version in `Cargo.lock`. Its own command takes several
//! times as long to compile, for a test server that is of no use here.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [engine, folder] = arguments.as_slice() else {
        return Err("usage: knightmeet-glue ENGINE.wasm FOLDER".into());
    };
    Bindgen::new()
        .input_path(engine)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .out_name("engine")
        .generate(folder)?;
    Ok(())
}
