//! Unicode's normal forms. JavaScript has them, which spares WebAssembly their tables.

/// NFC.
pub(crate) fn composed(text: &str) -> String {
    normal(text, "NFC")
}

/// NFKC.
pub(crate) fn plain(text: &str) -> String {
    normal(text, "NFKC")
}

#[cfg(not(all(feature = "javascript", target_family = "wasm")))]
fn normal(text: &str, form: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    if form == "NFC" { text.nfc().collect() } else { text.nfkc().collect() }
}

#[cfg(all(feature = "javascript", target_family = "wasm"))]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
    fn normal(text: &str, form: &str) -> String;
}
