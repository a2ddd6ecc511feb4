//! Renders orders 3 to 15 as statics for `src/table`, with the library's own sources.

use std::{env, error::Error, fmt::Display, fs, path::Path};

#[path = "src/generate/standard.rs"]
pub mod generate;
#[path = "src/table/render.rs"]
pub mod render;

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo follows the two modules by itself; without this line it reruns on any edit.
    println!("cargo::rerun-if-changed=build.rs");

    let table = [
        statics::<3>(),
        statics::<4>(),
        statics::<5>(),
        statics::<6>(),
        statics::<7>(),
        statics::<8>(),
        statics::<9>(),
        statics::<10>(),
        statics::<11>(),
        statics::<12>(),
        statics::<13>(),
        statics::<14>(),
        statics::<15>(),
    ];
    let out_dir = env::var_os("OUT_DIR").ok_or("Cargo did not set OUT_DIR")?;
    fs::write(Path::new(&out_dir).join("statics.rs"), table.concat())?;
    Ok(())
}

/// Rust literals, so that the table does not depend on the host's byte order.
///
/// `{:?}` must not write them: its format is not stable, and `-Zfmt-debug=none` empties it.
fn statics<const N: usize>() -> String {
    let square = generate::square::<N>();
    let rows = square.map(|row| array_literal(&row));
    let cells = array_literal(&rows);
    let text = render::display(&square).to_string();
    let length = text.len();
    let escaped = text.as_bytes().escape_ascii();
    format!(
        "static CELLS_{N}: [[u16; {N}]; {N}] = {cells};\n\
         static TEXT_{N}: [u8; {length}] = *b\"{escaped}\";\n"
    )
}

/// Such as `[8, 1, 6]`.
fn array_literal(elements: &[impl Display]) -> String {
    let elements: Vec<String> = elements.iter().map(ToString::to_string).collect();
    format!("[{}]", elements.join(", "))
}
