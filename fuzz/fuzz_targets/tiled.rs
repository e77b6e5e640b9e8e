#![no_main]

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use knightmeet::read::{Legend, map_with};
use knightmeet::{Cell, Terrain};
use knightmeet_fuzz::printable;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    const MAP: &str = r#"<map width="2" height="1"><tileset firstgid="1" name="a"/>"#;
    let legend = Legend::default().terrain(&Terrain::new().wall(0).cost(Cell::Other, 1));
    let read = |file: &str| printable(map_with(file.as_bytes(), &legend, |_| Ok(bytes)));
    let layer = |data: &str| read(&format!("{MAP}<layer><data {data}</data></layer></map>"));
    let text = String::from_utf8_lossy(bytes);
    read(&format!("<map {text}"));
    read(&format!(
        r#"{MAP}<tileset firstgid="3" source="b"/><layer/></map>"#
    ));
    read(&format!("{MAP}{text}</map>"));
    layer(&format!(r#"encoding="csv">{text}"#));
    for (compression, magic) in [
        ("", &b""[..]),
        ("zlib", b"\x78\x9c"),
        ("gzip", b"\x1f\x8b\x08"),
        ("zstd", b"\x28\xb5\x2f\xfd"),
    ] {
        let packed = STANDARD.encode([magic, bytes].concat());
        layer(&format!(
            r#"encoding="base64" compression="{compression}">{packed}"#
        ));
    }
});
