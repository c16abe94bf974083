// The build writes these into index.html.
export default {
  title: "Лабиринт 32",
  noscript: "Для игры нужен ДжаваСкрипт. Включите его или откройте этот адрес в обычном браузере.",
};
