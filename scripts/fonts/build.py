"""Builds both typefaces into assets/fonts. Needs fonttools and shapely."""

from pathlib import Path

import text_face
import title_face
import truetype

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "fonts"


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name, face in (("text", text_face.build()), ("title", title_face.build())):
        truetype.write(face, OUTPUT / f"{name}.ttf")
        print(f"{name}.ttf: {len(face.glyphs)} glyphs")


if __name__ == "__main__":
    main()
