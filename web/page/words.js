// The page's own words. They show before the game has loaded, so they cannot come from its Fluent files.

const ENGLISH = {
  fetching: "Fetching the game…",
  starting: "Starting…",
  reload: "Reload",
  noWebGl: "Starhoard needs WebGL2 and WebAssembly, and this browser does not offer both. Try another, or turn on hardware acceleration.",
  notStarted: "The game could not be fetched or started. Check your connection.",
  graphicsLost: "The browser took the graphics away from the game.",
  stopped: "Starhoard has stopped after an error. What you had saved is safe.",
  copyThisLink: "Copy this link to share it",
  copy: "Copy",
  close: "Close",
  cannotSave: "Starhoard cannot save: {why}. You can still play, and download what you make.",
  storageFull: "the browser's storage is full",
  storageForbidden: "the browser does not let this page store anything",
  fileTooLarge: "{name} is over the limit of {megabytes} MB",
  notAFile: "That cannot be read. A page can open files, but not a folder.",
};

/** @typedef {keyof typeof ENGLISH} WordsId */

/** The type checker holds each language to English's ids. @type {Record<string, typeof ENGLISH>} */
const WORDS = {
  en: ENGLISH,
  "pt-BR": {
    fetching: "Baixando o jogo…",
    starting: "Iniciando…",
    reload: "Recarregar",
    noWebGl: "O Starhoard precisa de WebGL2 e WebAssembly, e este navegador não oferece os dois. Tente outro ou ative a aceleração de hardware.",
    notStarted: "Não foi possível baixar ou iniciar o jogo. Verifique sua conexão.",
    graphicsLost: "O navegador tirou do jogo o acesso aos gráficos.",
    stopped: "O Starhoard parou depois de um erro. O que você salvou está seguro.",
    copyThisLink: "Copie este link para compartilhar",
    copy: "Copiar",
    close: "Fechar",
    cannotSave: "O Starhoard não consegue salvar: {why}. Você ainda pode jogar e baixar o que criar.",
    storageFull: "o armazenamento do navegador está cheio",
    storageForbidden: "o navegador não deixa esta página guardar nada",
    fileTooLarge: "{name} passa do limite de {megabytes} MB",
    notAFile: "Não dá para ler isso. A página abre arquivos, mas não pastas.",
  },
  ko: {
    fetching: "게임을 받는 중…",
    starting: "시작하는 중…",
    reload: "새로 고침",
    noWebGl: "Starhoard에는 WebGL2와 WebAssembly가 모두 필요한데, 이 브라우저에서는 쓸 수 없어요. 다른 브라우저를 쓰거나 하드웨어 가속을 켜 보세요.",
    notStarted: "게임을 받거나 시작하지 못했어요. 인터넷 연결을 확인해 주세요.",
    graphicsLost: "브라우저가 게임의 그래픽 사용을 중단했어요.",
    stopped: "오류가 나서 Starhoard가 멈췄어요. 저장한 내용은 안전해요.",
    copyThisLink: "이 링크를 복사해 공유하세요",
    copy: "복사",
    close: "닫기",
    cannotSave: "저장할 수 없어요: {why}. 그래도 플레이하거나 만든 것을 다운로드할 수는 있어요.",
    storageFull: "브라우저의 저장 공간이 가득 찼어요",
    storageForbidden: "브라우저가 이 페이지의 저장을 막고 있어요",
    fileTooLarge: "{name} 파일이 {megabytes} MB 제한을 넘어요",
    notAFile: "읽을 수 없어요. 파일은 열 수 있지만 폴더는 열 수 없어요.",
  },
};

/** A copy of the game's saved choice, which is itself out of reach until the game has loaded. */
const SAVED_CHOICE = "starhoard-language";

let words = ENGLISH;

/**
 * @param {WordsId} id
 * @param {Record<string, string | number>} values What takes the place of each `{name}`.
 * @returns {string}
 */
export function say(id, values = {}) {
  return words[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @returns {string | undefined} */
export function languageInAddress() {
  return new URLSearchParams(location.search).get("language") || undefined;
}

/**
 * Makes the choice that the game will: the address's language, or else the saved one, or else the browser's.
 * @returns {void}
 */
export function chooseLanguage() {
  const wanted = [languageInAddress(), savedChoice(), ...navigator.languages];
  showLanguage(wanted.map((tag) => tag && nearestLanguage(tag)).find(Boolean) ?? "en");
}

/**
 * @param {string} tag The language that the game is in.
 * @param {string | undefined} saved The one in its settings, unless it follows the browser.
 */
export function followGame(tag, saved) {
  showLanguage(tag);
  try {
    void (saved ? localStorage.setItem(SAVED_CHOICE, saved) : localStorage.removeItem(SAVED_CHOICE));
  } catch {
    // The next visit then loads in the browser's language.
  }
}

/** @returns {string | null} */
function savedChoice() {
  try {
    return localStorage.getItem(SAVED_CHOICE);
  } catch {
    return null;
  }
}

/**
 * @param {string} tag
 * @returns {string | undefined}
 */
function nearestLanguage(tag) {
  const language = tag.toLowerCase().split(/[-_]/)[0];
  return Object.keys(WORDS).find((known) => known.split("-")[0] === language);
}

/** @param {string} tag */
function showLanguage(tag) {
  words = WORDS[nearestLanguage(tag) ?? "en"];
  document.documentElement.lang = tag;
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = say(/** @type {WordsId} */ (element.getAttribute("data-words")));
  }
}
