// What JSX compiles to in an embed, where calls to `h` are shorter than the usual runtime's.
export { Fragment, h } from "preact";
