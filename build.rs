//! Generates the C header into `OUT_DIR`. A test compares it with the committed copy.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "header")]
    header::generate()?;
    Ok(())
}

#[cfg(feature = "header")]
mod header {
    use std::{env, error::Error, fs, path::Path};

    /// The modules of src/ffi that have exports, in the header's order.
    const SECTIONS: &str = "max status totals moves batch positions methods version";
    const TEMPLATE: &str = "src/ffi/coin_game.h.in";
    const CONFIG: &str = "cbindgen.toml";

    pub fn generate() -> Result<(), Box<dyn Error>> {
        println!("cargo::rerun-if-changed=src/ffi");
        println!("cargo::rerun-if-changed={CONFIG}");

        let sections: Result<Vec<_>, _> = SECTIONS.split(' ').map(section).collect();
        let mut header =
            fs::read_to_string(TEMPLATE)?.replace("@SECTIONS@", &sections?.join("\n\n"));
        for part in ["MAJOR", "MINOR", "PATCH"] {
            let number = env::var(format!("CARGO_PKG_VERSION_{part}"))?;
            header = header.replace(&format!("@{part}@"), &number);
        }
        Ok(fs::write(
            Path::new(&env::var("OUT_DIR")?).join("coin_game.h"),
            header,
        )?)
    }

    /// cbindgen puts all constants first and all functions last, so it gets one module at a time.
    fn section(module: &str) -> Result<String, Box<dyn Error>> {
        let path = format!("src/ffi/{module}.rs");
        let source = fs::read_to_string(&path)?;
        let title = source
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("//! "));
        let title = title.ok_or(format!("{path} has no title"))?;

        let mut declarations = Vec::new();
        // Unlike `with_crate`, `with_src` does not run `cargo metadata`, so it works offline.
        cbindgen::Builder::new()
            .with_config(cbindgen::Config::from_file(CONFIG)?)
            .with_src(&path)
            .generate()?
            .write(&mut declarations);
        Ok(format!(
            "/* ===== {title} ===== */\n\n{}",
            String::from_utf8(declarations)?.trim()
        ))
    }
}
