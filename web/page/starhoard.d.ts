// The shape of starhoard.js, which wasm-bindgen writes during the build.
export default function start(options: { module_or_path: Response }): Promise<unknown>;
