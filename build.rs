//! Packs `assets/` and the subset fonts into one compressed blob, so that the binary runs from any folder,
//! and sets up the link for sound.

#[path = "build/font.rs"]
mod font;
#[path = "build/sound.rs"]
mod sound;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use nanoserde::SerBin;

/// Paths with forward slashes, each with its bytes. `content::files` reads the same shape.
type Pack = Vec<(String, Vec<u8>)>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=assets");
    println!("cargo:rerun-if-changed=build");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    sound::link(&out)?;

    let mut pack = Pack::new();
    for folder in ["data", "art", "maps"] {
        gather(&Path::new("assets").join(folder), folder, &mut pack)?;
    }
    pack.sort();
    fs::write(out.join("assets.pack"), miniz_oxide::deflate::compress_to_vec(&pack.serialize_bin(), 9))?;

    fs::write(out.join("regular.otf"), font::subset("LibertinusSerif-Regular")?)?;
    fs::write(out.join("bold.otf"), font::subset("LibertinusSerif-Bold")?)?;
    Ok(())
}

fn gather(folder: &Path, prefix: &str, pack: &mut Pack) -> Result<(), Box<dyn Error>> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name.ends_with('~') {
            continue;
        }
        let path = format!("{prefix}/{name}");
        if entry.file_type()?.is_dir() {
            gather(&entry.path(), &path, pack)?;
        } else {
            pack.push((path, fs::read(entry.path())?));
        }
    }
    Ok(())
}
